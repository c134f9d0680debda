import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeLevel } from '../../index.js';
import { forAll } from '../../testing/property.js';
import { outcomeOf, refusalOf } from '../../testing/refusal.js';
import { type ReadOptions, readLevel } from '../index.js';

function read(text: string, options: ReadOptions = {}) {
  const warnings: string[] = [];
  const level = readLevel(text, { ...options, onWarning: ({ message }) => warnings.push(message) });
  return { ...makeLevel(level), warnings };
}

const board = ['G B G Y', 'Y R R B', 'B P Y G'];
const rows = board.join('\n');
const clean = { version: 1, rules: 'classic', board, warnings: [] };

describe('what people paste', () => {
  it.each(['board: # top first', 'board: | # top first'])('has its rows under %j', (heading) => {
    expect(read(`${heading}\n\n${rows.replace(/^/gm, '  ')}`, { fileName: 'level.txt' })).toEqual(clean);
  });

  it.each([
    ',A,B,C,D\n1,G,B,G,Y\n2,Y,R,R,B\n3,B,P,Y,G',
    'row;1;2;3;4\n1;3;2;3;4\n2;4;1;1;2\n3;2;5;4;3',
    ',0,1,2,3\n0,3,2,3,4\n1,4,1,1,2\n2,2,5,4,3',
    '    a  b  c  d\n 1  3  2  3  4\n 2  4  1  1  2\n 3  2  5  4  3',
    '\tA\tB\tC\tD\n7\tG\tB\tG\tY\n8\tY\tR\tR\tB\n9\tB\tP\tY\tG',
    '0 1 2 3 4\n1 G B G Y\n2 Y R R B\n3 B P Y G',
    '1 G B G Y\n2 Y R R B\n3 B P Y G',
    '1 GBGY\n2 YRRB\n3 BPYG',
    '2,G,B,G,Y\n3,Y,R,R,B\n4,B,P,Y,G',
    'G,B,G,Y,1\nY,R,R,B,2\nB,P,Y,G,3',
    '  a b c d\n3 G B G Y 3\n2 Y R R B 2\n1 B P Y G 1',
    'board: # top first\n  - GBGY\n  - YRRB\n  - BPYG',
    'board:\n\n  # top first\n  - GBGY\n  - YRRB\n  - BPYG',
    '  abcd\n1 GBGY\n2 YRRB\n3 BPYG',
    '1: 3 2 3 4\n2: 4 1 1 2\n3: 2 5 4 3',
    '1. GBGY\n2. YRRB\n3. BPYG',
    '3 G B G Y\n2 Y R R B\n1 B P Y G\n  a b c d',
    `1 2 3 4\n${rows}`,
    '| a | b | c | d |\n|---|:-:|---|--:|\n| G | B | G | Y |\n| Y | R | R | B |\n| B | P | Y | G |',
    '|   | a | b | c | d |\n| - | - | - | - | - |\n| 1 | 3 | 2 | 3 | 4 |\n| 2 | 4 | 1 | 1 | 2 |\n| 3 | 2 | 5 | 4 | 3 |',
    'G | B | G | Y\n--|---|---|--\nY | R | R | B\nB | P | Y | G',
    '+---+---+---+---+\n| G | B | G | Y |\n+---+---+---+---+\n| Y | R | R | B |\n| B | P | Y | G |\n+---+---+---+---+',
    '┌────┐\n│GBGY│\n│YRRB│\n│BPYG│\n└────┘',
    '╔═╦═╦═╦═╗\n║G║B║G║Y║\n║Y║R║R║B║\n║B║P║Y║G║\n╚═╩═╩═╩═╝',
    '---------\n|G|B|G|Y|\n---------\n|Y|R|R|B|\n|B|P|Y|G|\n---------',
    '    a b c d\n  +---------+\n1 | G B G Y |\n2 | Y R R B |\n3 | B P Y G |\n  +---------+',
    'G|B|G|Y\nY|R|R|B\nB|P|Y|G',
    '[G][B][G][Y]\n[Y][R][R][B]\n[B][P][Y][G]',
    `\`\`\`text\n${rows}\n\`\`\``,
    '```json\n{"board": ["GBGY", "YRRB", "BPYG"]}\n```',
    '[3, 2, 3, 4]\n[4, 1, 1, 2]\n[2, 5, 4, 3]',
    '[[3 2 3 4]\n [4 1 1 2]\n [2 5 4 3]]',
    '[[3. 2. 3. 4.]\n [4. 1. 1. 2.]\n [2. 5. 4. 3.]]',
    "array([['G', 'B', 'G', 'Y'],\n       ['Y', 'R', 'R', 'B'],\n       ['B', 'P', 'Y', 'G']], dtype='<U1')",
    "[['G', 'B', 'G', 'Y'], ['Y', 'R', 'R', 'B'], ['B', 'P', 'Y', 'G']]",
    '[(3, 2, 3, 4), (4, 1, 1, 2), (2, 5, 4, 3)]',
    "['GBGY', 'YRRB', 'BPYG']",
    "['GBGY',\n 'YRRB',\n 'BPYG']",
    'board = [\n  [3, 2, 3, 4],  # top\n  [4, 1, 1, 2],\n  [2, 5, 4, 3],\n]',
    'tiles = np.array([[3, 2, 3, 4],\n  [4, 1, 1, 2],\n  [2, 5, 4, 3]])',
    'GBGY  # the way in\nYRRB // 2\nBPYG <- exit',
    '{"width": 4, "height": 3, "board": [3, 2, 3, 4, 4, 1, 1, 2, 2, 5, 4, 3]}',
    '{"Width": 4, "board": "GBGYYRRBBPYG"}',
    '{"width": 4, "height": 3, "board": ["GBGY", "YRRB", "BPYG"]}',
    'height: 3\nboard: [G, B, G, Y, Y, R, R, B, B, P, Y, G]',
    'width 4\n3,2,3,4,4,1,1,2,2,5,4,3',
  ])('reads %j', (text) => expect(read(text)).toEqual(clean));

  it.each(['| R| | B | G| |', '| R\\| | B | G\\| |', '| R| B G| |', '│R|│B│G|│', '|R||B|G||', 'R| B G|', 'R|,B,G|'])(
    'keeps the column lasers of %j',
    (text) => expect(read(text).board).toEqual(['R| B G|']),
  );

  it('reads a sheet full of column lasers', () => expect(read('R|,B|,G|,Y').board).toEqual(['R| B| G| Y']));

  it('reads emoji with or without variation selectors', () => {
    const legend = { '❤️': 'R', '⭐': 'Y', '👍🏽': 'G', '❤️‍🔥': 'O' };
    expect(read('❤️⭐️👍🏽\n⭐❤❤️‍🔥', { legend }).board).toEqual(['R Y G', 'Y R O']);
  });

  it('leaves marks that the legend lists alone', () => {
    expect(read('| - R\napple # apple', { legend: { '|': 'S', '-': '_', '#': 'X', apple: 'B' } }).board).toEqual([
      'S _ R',
      'B X B',
    ]);
  });

  it('takes the labels off layers too, and only where they are too many', () => {
    const level = read(`${rows}\njelly\n,a,b,c,d\n1,0,0,0,1\n2,0,0,2,0\n3,0,0,0,0`);
    expect(level.jelly).toEqual(['0001', '0020', '0000']);
    expect(read(`${rows}\njelly\n1 0 0 0\n2 0 0 0\n3 0 0 0`).jelly).toEqual(['1000', '2000', '3000']);
  });

  it('reads any board of digits the same with a heading and row numbers, and never drops a column without', () => {
    const grids = fc
      .integer({ min: 3, max: 12 })
      .chain((width) =>
        fc.array(fc.array(fc.integer({ min: 1, max: 4 }), { minLength: width, maxLength: width }), { minLength: 3 }),
      );
    forAll(fc.tuple(grids, fc.constantFrom(' ', ',', '\t', ' | ')), 300, ([grid, separator]) => {
      const wanted = grid.map((row) => row.map((digit) => ' RBGY'[digit]).join(' '));
      const labelled = [['', ...'abcdefghijkl'.slice(0, grid[0].length)], ...grid.map((row, y) => [y + 1, ...row])];
      const [bare, headed] = [grid, labelled].map((lines) =>
        outcomeOf(() => read(lines.map((line) => line.join(separator)).join('\n'))),
      );
      expect(headed).toMatchObject({ board: wanted });
      expect(bare).toMatchObject(
        bare instanceof Error ? { message: expect.stringContaining('count by one') } : { board: wanted },
      );
    });
  });
});

describe('thousands', () => {
  it.each([
    ['stars,"1,500","2,500",', { stars: [1500, 2500] }],
    ['stars,500,"1,500"', { stars: [500, 1500] }],
    ['stars: 1,000 2,000', { stars: [1000, 2000] }],
    ['stars: 1,500, 12,500', { stars: [1500, 12500] }],
    ['stars;1\u202f500;2\u202f500', { stars: [1500, 2500] }],
    ['stars: 1,500', { stars: [1500] }],
    ['stars,"12,500",,', { stars: [12500] }],
    ['stars: 100,200,300', { stars: [100, 200, 300] }],
    ['stars: 50,100 200', { stars: [50, 100, 200] }],
    ['stars,50,100', { stars: [50, 100] }],
    ['goal,score,"3,000"', { goals: [{ type: 'score', count: 3000 }] }],
    ['moves: 1,000', { moves: 1000 }],
  ])('reads %j', (line, wanted) => expect(read(`${line}\n${rows}`)).toMatchObject(wanted));

  it.each([
    `stars;1.000;3.000\n${rows}`,
    `stars: [1.000]\n${rows}`,
    `goal: {"type": "score", "count": 1.000}\n${rows}`,
    '{"board": "RB", "goals": [{"type": "score", "count": 1.000}]}',
    'board: [RB]\nmoves: 1.000',
  ])('refuses %j', (text) => expect(refusalOf(() => read(text))).toContain('"1.000"'));

  it('reads them in YAML, and a weight with three decimals in a grid', () => {
    expect(read('board: [RB]\nmoves: 1,000').moves).toBe(1000);
    expect(read(`colors: red 0.125 blue 1\n${rows}`).colors).toEqual({ red: 0.125, blue: 1 });
  });

  it('leaves weights and meta their decimals', () => {
    const level = read('{"board": "RB", "colors": {"red": 2.000}, "meta": {"moves": 3.000}}');
    expect(level).toMatchObject({ colors: { red: 2 }, meta: { moves: 3 } });
  });
});

describe('nothing is left out in silence', () => {
  it.each([
    [`Level 1\nTarget score 3000\n${rows}`, 'line 2: "Target score 3000" is neither a setting nor a row'],
    [`Target score 3000\n${rows}`, 'line 1: "Target score 3000" was taken as the title; to set that'],
    [`Sheet1\nname: Boss\n${rows}`, 'line 1: "Sheet1" is neither'],
    ['GBGY the way in\nYRRB\nBPYG', 'line 1: the note "the way in" was skipped'],
    ['G,B,G,Y,,(entrance)\nY,R,R,B,,\nB,P,Y,G,,', 'line 1: the note "(entrance)" was skipped'],
  ])('warns of %j', (text, warning) => {
    expect(read(text)).toMatchObject({ board, warnings: [expect.stringContaining(warning)] });
  });

  it('warns that one column may be a flat list', () => {
    expect(read('{"board": ["r", "g", "b", "r", "g", "r"]}').warnings).toEqual([
      expect.stringContaining('give its width'),
    ]);
  });

  it.each([
    ['2 2 3\n3 3 1\n4 1 2', /first column.*row numbers.*gems/],
    ['2 3 1\n3 1 2\n1 1 3', /last column.*row numbers.*gems/],
    ['1 2 3 4\n3 4 1 2', /first row.*column numbers.*gems/],
    ['Cross\nRBGYR\nBGYRB', /"Cross" reads as a word and as 5 cells/],
    ['BOSS\nG,B,G,Y\nY,R,R,B', /"BOSS" reads as a word and as 4 cells/],
    ['zzzz\nGBGY\nYRRB', /"z" is not a cell.*if this is the title/],
    [`stars: 10,500\n${rows}`, /write 10500 or 10 500/],
  ])('refuses %j, and names both readings', (text, message) => expect(refusalOf(() => read(text))).toMatch(message));

  it.each([
    ['apple,plum,pear\nplum,pear,apple', /^line 1, board cell a1: "apple" is not a cell.*legend$/],
    ['apple,plum\nplum,apple', /^line 1, board cell a1: "apple" is not a cell.*legend$/],
    ['Level one\nApple\tPlum\tPear\nPlum\tPear\tApple', /^line 2, board cell a1: "Apple" is not a cell.*legend$/],
    ['moves:\u00a020\nboard: |\n  RBG', /^line 1, column 7: this is a no-break space/],
  ])('gives the true cause of %j', (text, message) => expect(refusalOf(() => read(text))).toMatch(message));

  it.each(['Cross', 'Props'])('keeps the title %j above five spaced cells', (name) => {
    expect(read(`${name}\nR,B,G,Y,R\nB,G,Y,R,B`)).toMatchObject({ name, board: ['R B G Y R', 'B G Y R B'] });
  });

  it.each([
    ['[WIP] Caves', 'B;B;R'],
    ['A | B', 'R,B'],
    ['BANANA', 'R B G Y R B'],
    ['1 - The start', '2'],
  ])('keeps the title %j above %j', (name, row) => {
    expect(read(`${name}\n${row}`).name).toBe(name);
  });

  it.each(['123\n456', '1 3 4\n2 5 6', '123\n???'])('keeps every gem of the small board %j', (text) => {
    expect(read(text).board.map((row) => row.length)).toEqual([5, 5]);
  });

  it.each([
    'hard',
    'v2',
    'Boss fight',
    'boss fight',
    '2024 winter',
    'Level 1 | Caves',
    '[draft] caves',
    'Height, part two',
  ])('keeps the title %j', (name) => expect(read(`${name}\nGBGY\nYRRB\nBPYG`)).toMatchObject({ name, board }));

  it.each([
    ['ddfaff\nbcbcgb\ncbgbcg', 'line 1, board cell a1: "d" is not a cell'],
    ['RBGY\n----\nBGYR', 'line 2, board cell a2'],
    ['   a  b  c\n1     R  B\n2  G  Y', 'line 2: 2 cells under a heading of 3'],
    ['{"width": 4, "height": 2, "board": [1, 2, 3, 4, 5]}', 'board: 5 entries do not make a board 4 wide and 2 high'],
    ['{"width": 4, "board": ["RBG", "BGR"]}', "width: it is 4, but the board's is 3"],
    [JSON.stringify({ board: Array(64).fill(2) }), 'give the width'],
  ])('refuses %j', (text, message) => expect(refusalOf(() => read(text))).toContain(message));

  it('takes unknown emoji for a row', () => {
    expect(refusalOf(() => read('🍐🍐🍐\n🍎🍇🍎', { legend: { '🍎': 'R', '🍇': 'P' } }))).toContain(
      'a1: "🍐" is not a cell',
    );
  });

  it('keeps the first column under a numbered title', () => {
    expect(read('1. Intro\n2,2,1\n3,3,5')).toMatchObject({ name: '1. Intro', board: ['B B R', 'G G P'] });
  });

  it.each([`R${','.repeat(3000)}R\n`.repeat(400), `[${'[1,2],'.repeat(600)}]`])(
    'refuses a flood of lines or lists',
    (text) => {
      expect(refusalOf(() => read(text, { format: 'grid' }))).toMatch(/too many/);
    },
  );

  it('gives a fault its place and remedy apart from its words', () => {
    expect(outcomeOf(() => read('Cave\n\nRBG\nBGZ'))).toMatchObject({
      place: { key: 'board', row: 1, column: 2, line: 4 },
      remedy: 'legend',
    });
    expect(outcomeOf(() => read('0110\n1111'))).toMatchObject({
      remedy: 'mask',
      message: expect.not.stringContaining('--'),
    });
    expect(outcomeOf(() => read('{\n  "board": R}'))).toMatchObject({ place: { line: 2, character: 12 } });
  });
});
