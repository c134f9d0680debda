import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, makeLevel, parseLevel } from '../../index.js';
import { modernFiles } from '../../level/testing/modern-samples.js';
import { forAll } from '../../testing/property.js';
import { outcomeOf } from '../../testing/refusal.js';
import { editLevel, readLevel, writeLevel } from '../index.js';
import { edit } from '../testing/edit.js';

type Numbers = readonly [moves: number, reds: number, score: number, ...stars: number[]];

// Each holds the old numbers in other places too, which must stay.
const FILES: Record<string, (numbers: Numbers) => string> = {
  'a.json': ([moves, reds, score, ...stars]) =>
    `\uFEFF// 20 moves for café\r\n{"meta": {"moves": 20, "count": 20}, "seed": 20, "Moves":"${moves}", "board": ["???"],\r\n` +
    `"goals": [{"count": ${reds}, "type": "collect", "color": "red"}, {"type": "jelly"}, {"type": "score", "count": ${score}},],` +
    `"stars": [${stars.join(' /* 20 */, ')}]}`,
  'a.yaml': ([moves, reds, score, ...stars]) =>
    `name: 20 moves\nmoves:   ${moves} # was 20\nstars:\n${stars.map((star, at) => `  - ${star} # 3${at}\n`).join('')}board: |\n  ???\n` +
    `goals:\n  - {type: collect, color: red, count: ${reds}}\n  - type: jelly\n  - type: score\n    count: ${score}\n`,
  'a.csv': ([moves, reds, score, ...stars]) =>
    `Level 20 (draft);;\nmoves;${moves};\nstars;${stars.join(';')}\ngoal;collect;${reds};red\ngoal;jelly\ngoal;score;${score}\n?;?;?\n`,
};

it.each(Object.keys(FILES))('changes only the numbers of %s, in any encoding', (fileName) => {
  const count = fc.integer({ min: 1, max: 45 });
  const encode = fc.constantFrom(
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  );
  const rising = fc.uniqueArray(count, { minLength: 3, maxLength: 3 }).map((stars) => stars.sort((a, b) => a - b));
  forAll(fc.tuple(count, count, count, rising, encode), 40, ([moves, reds, score, stars, bytesOf]) => {
    const goals = [{ type: 'collect', color: 'red', count: reds }, { type: 'jelly' }, { type: 'score', count: score }];
    const edited = edit(bytesOf(FILES[fileName]([20, 20, 20, 10, 20, 30])), { moves, stars, goals }, { fileName });
    expect(Buffer.from(edited)).toEqual(bytesOf(FILES[fileName]([moves, reds, score, ...stars])));
  });
});

describe('an edit touches only what changed', () => {
  const moves = { moves: 9 };
  const score = { goals: [{ type: 'score', count: 2500 }] };
  const crate = { board: ['R X2 G', 'B G R'] };
  const jelly = { jelly: ['010', '000'] };
  it.each([
    ['a.json', '{\n  "board": ["???"]\n}', moves, '{\n  "moves": 9,\n  "board": ["???"]\n}'],
    ['a.json', '{"moves": null, "board": ["???"]}', moves, '{"moves": 9, "board": ["???"]}'],
    [
      'a.json',
      '{"moves": 3, /* top */ "board": "???", "par": 2}',
      { par: null },
      '{"moves": 3, /* top */ "board": "???"}',
    ],
    ['a.json', '{"board":[[1,2,3],[2,3,1]]}', { board: ['R G G', 'B G X'] }, '{"board":[[1,3,3],[2,3,"X"]]}'],
    ['a.json', '{"width": 2, "board": [1, 2, 2, 1]}', { board: ['R B R'] }, '{"width": 3, "board": [1, 2, 1]}'],
    ['a.json', '["rbg", "bgr"]', crate, '["r X2 g", "bgr"]'],
    ['a.yaml', 'board: [RBG]\r\ngoals:\r\n- type: clear', moves, 'moves: 9\r\nboard: [RBG]\r\ngoals:\r\n- type: clear'],
    [
      'a.yaml',
      'board: |  # top\n  R   B   G\n  B   G   R\n# end\n',
      crate,
      'board: |  # top\n  R   X2  G\n  B   G   R\n# end\n',
    ],
    [
      'a.yaml',
      "board:\n  - ? ? ? # a\n  - 'B G R'\n",
      { board: ['? X ?', 'B G Y'] },
      "board:\n  - ? X ? # a\n  - 'B G Y'\n",
    ],
    ['a.yaml', 'board: [RBG, BGR] # a\npar: 2\n', jelly, 'board: [RBG, BGR] # a\npar: 2\njelly: |\n  010\n  000\n'],
    ['a.yaml', 'board: RBG\ncovers: { lock: "010" }', { locks: ['011'] }, 'board: RBG\ncovers: { lock: "011" }'],
    ['a.yaml', 'board: RBG\n# why\npar: 2 # b\nseed: 1\n', { par: null }, 'board: RBG\n# why\nseed: 1\n'],
    [
      'a.yaml',
      'board: RBG\nrules:\n  minRun: 4 # a\n',
      { rules: { minRun: 4, finale: true } },
      'board: RBG\nrules:\n  minRun: 4 # a\n  finale: true\n',
    ],
    [
      'a.yaml',
      'board: RBG\ngoals:\n  - type: clear # a\n',
      { goals: [{ type: 'clear' }, { type: 'jelly' }] },
      'board: RBG\ngoals:\n  - type: clear # a\n  - { type: jelly }\n',
    ],
    [
      'a.yaml',
      'board: RBG\ngoals:\n  - type: score\n    count: 3,000\n',
      score,
      'board: RBG\ngoals:\n  - type: score\n    count: 2500\n',
    ],
    ['a.yaml', '```yaml\nmoves: 3\nboard: RBG\n```\n', moves, '```yaml\nmoves: 9\nboard: RBG\n```\n'],
    ['a.txt', 'goal: score 3,000\nRBG', score, 'goal: score 2500\nRBG'],
    ['a.csv', 'goal,score,"3,000"\nR,B,G', score, 'goal,score,"2500"\nR,B,G'],
    ['a.csv', 'stars,"1,500","2,500"\nR,B,G', { stars: [1500, 2600] }, 'stars,"1,500","2600"\nR,B,G'],
    ['a.csv', 'Title\ngoal;clear\nR;B;G\n', moves, 'Title\nmoves;9\ngoal;clear\nR;B;G\n'],
    ['a.csv', 'Title,,\nR,B,G\n', { name: 'Cave' }, 'name,Cave\nR,B,G\n'],
    ['a.csv', ',A,B,C\n1,R,B,G,\n2,B,G,R,\n', crate, ',A,B,C\n1,R,X2,G,\n2,B,G,R,\n'],
    [
      'a.csv',
      '"R","B","G"\n"B","G","R"\n',
      { ...crate, ...jelly },
      '"R","X2","G"\n"B","G","R"\n\njelly:\n0,1,0\n0,0,0\n',
    ],
    ['a.txt', 'RBG # in\nBGR\njelly\n010\n000\nmoves 3', { ...crate, jelly: null }, 'R X2 G # in\nBGR\nmoves 3'],
  ])('%s %j', (fileName, before, changes, after) => expect(edit(before, changes, { fileName })).toBe(after));
});

it.each(['json', 'yaml', 'grid'] as const)('turns any %s level into any other', (format) => {
  forAll(fc.tuple(modernFiles, modernFiles), 60, (files) => {
    const [before, after] = files.map((file) => outcomeOf(() => parseLevel(file)));
    if (before instanceof Error || after instanceof Error) return;
    const comment = format === 'json' ? '// kept\n' : '# kept\n';
    const text = editLevel(comment + writeLevel(before, format), after, { format });
    expect(makeLevel(readLevel(text, { format }))).toEqual(makeLevel(after));
    expect(text.startsWith(comment)).toBe(true);
  });
});

it('refuses by name what the file cannot hold', () => {
  const shared = 'moves: &n 20\nseed: *n\nboard: [RBG]';
  expect(() => edit(shared, { moves: 9 }, { format: 'yaml' })).toThrow("cannot hold this level's seed");
  const saved = JSON.stringify(createGame(parseLevel({ board: 'RBG' })).save());
  expect(() => edit(saved, { moves: 9 })).toThrow('a saved game or link cannot hold');
});
