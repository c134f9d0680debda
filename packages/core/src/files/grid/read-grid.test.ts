import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GemfallError, makeLevel } from '../../index.js';
import { forAll } from '../../testing/property.js';
import { outcomeOf, refusalOf } from '../../testing/refusal.js';
import { readLevel } from '../index.js';

const read = (text: string) => makeLevel(readLevel(text, { format: 'grid' }));
const board = ['R B G Y', 'G Y R B', 'B R Y G'];
const spaced = board.join('\n');
const joined = (separator: string) => spaced.replaceAll(' ', separator);
const eachLine = (text: string, change: (line: string) => string) => text.split('\n').map(change).join('\n');

describe('grid files', () => {
  it.each([
    joined(''),
    joined('\t').toLowerCase(),
    joined(' ; '),
    joined('\u00a0'),
    'a,b,c,d\n1.0,2.0,3.0,4.0\n3.0,4.0,1.0,2.0\n2.0,1.0,4.0,3.0',
    `sep=;\n${joined(';')}`,
    `A,B,C,D\n${joined(',')}`,
    `# draft\n${spaced}\n// end`,
    eachLine(joined(','), (line) => `${line},,\n,,,,,`),
    eachLine(joined(''), (line) => `${line};;`),
    eachLine(joined('","'), (line) => `"${line}",""`),
    eachLine(joined(','), (line) => `"${line}"`),
    eachLine(joined(','), (line) => `,,${line}`),
    eachLine(joined('\t'), (line) => `\t${line}`),
  ])('reads %j', (text) => expect(read(text)).toEqual({ version: 1, rules: 'classic', board }));

  it.each([
    'Level 12 (draft)',
    'Easy',
    'Spring',
    'LEVEL 1',
    'World 1 - 3',
    'Level 3: The cave',
    'Caves, part two',
    '第一关',
    'Seed pod',
    'Win in 3 moves',
  ])('takes %j for the title', (name) => {
    for (const rows of [spaced, joined(''), joined(',')])
      expect(read(`${name}\n${rows}`)).toMatchObject({ name, board });
  });

  it('takes a title that words a setting, once that setting is given', () => {
    expect(read(`20 moves\nmoves: 20\n${spaced}`)).toMatchObject({ name: '20 moves', moves: 20, board });
  });

  it('unquotes a title, and lets a name setting outrank it', () => {
    expect(read(`"The ""deep"", dark";;;\n${joined(';')}`).name).toBe('The "deep", dark');
    expect(read(`Sheet1\nname: Boss\n${spaced}`).name).toBe('Boss');
  });

  it.each(['R B Z Y', 'Z Z Z Y', 'R B G', 'R B G Y Y', 'RB G Y', 'RBG Y', 'RBGZ', 'RZZY', 'R,,G,Y', '# # R B', 'R'])(
    'never takes the mistyped row %j for a title',
    (row) => expect(refusalOf(() => read(`${row}\n${spaced}`))).toMatch(/^line 1, board (row 1|cell .1)/),
  );

  it.each(['##RB##', '--R---', '######', '999199'])('never drops the top row %j for its foreign symbols', (row) => {
    expect(refusalOf(() => read(`${row}\nRBGYRB\nBGRYBG`))).toMatch(/^line 1, board cell a1: "." is not a cell/);
  });

  it('skips the line under a title, even one as wide as the board', () => {
    expect(read(`Cave\n====\n${joined('')}`)).toMatchObject({ name: 'Cave', board });
  });

  it.each([
    'moves: 20\ncolours: 5\nrules: plain\nrefill: none\nstars: 1 2\ngoal: collect red 9\ngoal: clear',
    'MOVES,20,,\nColors,5,,\nRules,Plain,,\nRefill,None,,\nStars,1,2,\nGoal,collect,red,9\nGoal,Clear,,',
    '"moves";"20"\n"colors:";5\n"rules: plain";\nrefill;none\nstars;"1,2"\ngoal;"collect 9 red"\ngoal;clear',
    'moves = 20\ncolors 5\nrules plain\nrefill\tnone\nstars: [1, 2]\ngoal collect R 9\ngoals: [{"type": "clear"}]',
  ])('reads the settings %j, above or below', (settings) => {
    const goals = [{ type: 'collect', color: 'red', count: 9 }, { type: 'clear' }];
    const wanted = { version: 1, moves: 20, colors: 5, rules: 'plain', refill: 'none', stars: [1, 2], goals, board };
    expect(read(`${settings}\n${spaced}`)).toEqual(wanted);
    expect(read(`${spaced}\n${settings}`)).toEqual(wanted);
  });

  it('reads any setting that has only a space before its value', () => {
    expect(read(`seed -5\nreseed true\ncolours red 2 blue 1\ngoals collect red 5\n${spaced}`)).toEqual({
      ...{ version: 1, seed: -5, reseed: true, colors: { red: 2, blue: 1 }, rules: 'classic', board },
      goals: [{ type: 'collect', color: 'red', count: 5 }],
    });
  });

  it('reads layers, weights and rule switches', () => {
    expect(read('colors: red 2, blue 1\nrules: plain minRun 4\nRB\nJelly,\n0,2\nlocks:\n10')).toMatchObject({
      colors: { red: 2, blue: 1 },
      rules: { preset: 'plain', minRun: 4 },
      jelly: ['02'],
      locks: ['10'],
    });
  });

  it.each([
    ['move: 20', 'line 1: unknown setting "move"; did you mean "moves"?'],
    ['move 20', 'line 1: unknown setting "move"'],
    ['20 moves', 'line 1: "20 moves" reads as a setting; add a line that starts "moves:"'],
    ['20,Moves,,', 'line 1: "20,Moves" reads as a setting'],
    ['Title\n5 colours', 'line 2: "5 colours" reads as a setting; add a line that starts "colors:"'],
    ['Collect 20 red\nmoves: 9', 'line 1: "Collect 20 red" reads as a setting; add a line that starts "goal:"'],
    ['score 3000', 'line 1: "score 3000" reads as a setting'],
    ['max moves,20', 'line 1: "max moves,20" is neither a known setting'],
    ['Max moves 20', 'line 1: "Max moves 20" is neither a known setting nor a row'],
    ['Title\nmove limit 20', 'line 2: "move limit 20" is neither a known setting nor a row'],
    ['moves 20 colors 4', 'line 1, moves: expected a whole number, not "20 colors 4"'],
    ['Title\nplugins wheel', 'wheel'],
    ['gravity,up', 'line 1: "gravity,up" is neither a known setting'],
    ['tunnels: a1 b2', 'line 1: unknown setting "tunnels"'],
    ['Züge: 20', 'line 1: "Züge: 20" is neither a known setting nor a row'],
    ['goal1: collect red 20', 'is neither a known setting nor a row'],
    ['moves,20\nЦель,collect,red', 'line 2: "Цель,collect,red" is neither'],
    ['moves:', 'line 1: moves needs a value'],
    ['moves: 1\n\nMoves: 2', 'line 3: moves is given twice'],
    ['Title\nmoves: many', 'line 2, moves: expected a whole number, not "many"'],
    ['goal: clear\ngoal: colect red 2', 'line 2, goals[2]: unknown goal type "colect"'],
    ['goal: score 3,00', 'line 1: "score 3,00" is not one goal'],
    ['goal: score 3.000', 'line 1, goals[1].count: expected a whole number, not "3.000"'],
    ['goal: collect red blue 5', 'is not one goal'],
    ['refill: {"queues"', 'line 1: not valid JSON'],
    ['Title\n\nR B G Y\nZ Z Z Z', 'line 4, board cell a2: "Z" is not a cell'],
    ['\n'.padEnd(1001, 'R\n'), 'too many lines'],
  ])('refuses %j', (top, message) => expect(refusalOf(() => read(`${top}\n${spaced}`))).toContain(message));

  it('names the first cell when no line is a row, and says when there is none', () => {
    expect(refusalOf(() => read('ZZZ\nQQQ'))).toContain('board cell a1: "Z" is not a cell');
    expect(refusalOf(() => read('moves: 3'))).toBe('board: it is empty');
  });

  it('never loses a row to one slip of the hand', () => {
    const cells = fc.constantFrom(...'RBGYPOWC?_S2345');
    const grids = fc
      .integer({ min: 4, max: 9 })
      .chain((width) =>
        fc.array(fc.array(cells, { minLength: width, maxLength: width }), { minLength: 3, maxLength: 5 }),
      );
    const slips = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ...'RZql9 ,.#-'));
    forAll(
      fc.tuple(grids, fc.constantFrom('', ' ', ','), slips),
      1500,
      ([grid, separator, [where, removed, typed]]) => {
        const [first, ...rest] = grid.map((row) => row.join(separator));
        const at = where % first.length;
        const level = outcomeOf(() =>
          read([first.slice(0, at) + typed + first.slice(at + removed), ...rest].join('\n')),
        );
        if (!(level instanceof GemfallError)) expect(level.board).toHaveLength(grid.length);
      },
    );
  });
});
