import type { Level } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { editLevelFile } from './edit-file.js';

type Numbers = readonly [moves: number, reds: number, score: number, ...stars: number[]];

// Each holds the old numbers in other places too, which must stay.
const FILES: Record<string, (numbers: Numbers) => string> = {
  'a.json': ([moves, reds, score, ...stars]) =>
    `\uFEFF// 20 moves for café\r\n{"meta": {"moves": 20, "count": 20}, "seed": 20, "Moves":"${moves}", "board": ["???"],\r\n` +
    `"goals": [{"count": ${reds}, "type": "collect", "color": "red"}, {"type": "jelly"}, {"type": "score", "count": ${score}},],` +
    `"stars": [${stars.join(' /* 20 */, ')}]}`,
  'a.yaml': ([moves, reds, score, ...stars]) =>
    `name: 20 moves\nmoves:   ${moves} # was 20\nstars:\n${stars.map((star) => `  - ${star} # 30\n`).join('')}board: |\n  ???\n` +
    `goals:\n  - {type: collect, color: red, count: ${reds}}\n  - type: jelly\n  - type: score\n    count: ${score}\n`,
  'a.csv': ([moves, reds, score, ...stars]) =>
    `Level 20 (draft);;\nmoves;${moves};\nstars;${stars.join(';')}\ngoal;collect;${reds};red\ngoal;jelly\ngoal;score;${score}\n?;?;?\n`,
};

function edit(fileName: string, bytes: Buffer, change: (level: Level) => Partial<Level>) {
  const read = (edited: Uint8Array) => readLevel(edited, { fileName });
  return editLevelFile(bytes, { ...read(bytes), ...change(read(bytes)) }, read);
}

it.each(Object.keys(FILES))('changes only the numbers of %s, in any encoding', (name) => {
  const count = fc.integer({ min: 1, max: 45 });
  const encode = fc.constantFrom(
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
    (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  );
  const rising = fc.uniqueArray(count, { minLength: 3, maxLength: 3 }).map((stars) => stars.sort((a, b) => a - b));
  const property = fc.property(count, count, count, rising, encode, (moves, reds, score, stars, bytesOf) => {
    const edited = edit(name, bytesOf(FILES[name]([20, 20, 20, 10, 20, 30])), ({ goals: [first, jelly, last] }) => ({
      ...{ moves, stars },
      goals: [{ ...first, count: reds }, jelly, { ...last, count: score }],
    }));
    expect(edited).toEqual(bytesOf(FILES[name]([moves, reds, score, ...stars])));
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

it.each([
  ['a.json', '{\n  "board": ["???"]\n}', '{\n  "moves": 9,\n  "board": ["???"]\n}'],
  ['a.json', '{"moves": null, "board": ["???"]}', '{"moves": 9, "board": ["???"]}'],
  ['a.yaml', 'board: [RBG]\r\ngoals:\r\n- type: clear', 'board: [RBG]\r\nmoves: 9\r\ngoals:\r\n- type: clear'],
  ['a.csv', 'Title\ngoal;clear\nR;B;G\n', 'Title\nmoves;9\ngoal;clear\nR;B;G\n'],
])('gives a limit to %s %j', (name, before, after) => {
  expect(String(edit(name, Buffer.from(before), () => ({ moves: 9 })))).toBe(after);
});

it('refuses where a number serves two keys', () => {
  expect(edit('a.yaml', Buffer.from('moves: &n 20\nseed: *n\nboard: [RBG]'), () => ({ moves: 9 }))).toBeNull();
});
