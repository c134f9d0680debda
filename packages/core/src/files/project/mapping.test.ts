import { describe, expect, it } from 'vitest';
import { makeLevel, parseLevel } from '../../index.js';
import { refusalOf } from '../../testing/refusal.js';
import { readLevel, readProject, writeNewLevel } from '../index.js';
import { edit } from '../testing/edit.js';

const project = readProject(`
defaults: { goals: [{ type: collect }] }
files:
  keys:
    cells: board
    size.x: width
    size.y: height
    turns: moves
    slime: jelly
    aims.*.item: goals.*.color
    aims.*.amount: goals.*.count
    bronze: stars.1
    silver: stars.2
  legend: { -1: "?", 0: R, 1: B, 2: G, null: _, box: X2 }
  firstRow: bottom`);
const options = { project, fileName: 'a.json' };

const theirs = {
  id: 7,
  version: '3.1',
  size: { x: 3, y: 2 },
  turns: 12,
  bronze: 100,
  silver: 200,
  aims: [{ item: 2, amount: 5, icon: 'leaf' }],
  cells: [0, 1, 'box', null, -1, 2],
  slime: [1, 0, 0, null, 0, 0],
};
const json = (changes = {}) => JSON.stringify({ ...theirs, ...changes });
const ours = {
  version: 1,
  rules: 'classic',
  moves: 12,
  stars: [100, 200],
  goals: [{ type: 'collect', color: 'green', count: 5 }],
  board: ['_ ? G', 'R B X2'],
  jelly: ['000', '100'],
};

describe("a studio's own file", () => {
  it.each([
    ['flat', json(), 'a.json'],
    [
      'in rows',
      json({
        cells: [
          [0, 1, 'box'],
          [null, -1, 2],
        ],
        slime: ['100', '000'],
      }),
      'a.json',
    ],
    ['in text', json({ cells: '0 1 BOX\nnull -1 2' }), 'a.json'],
    ['in YAML', json().replaceAll('null', '~').replaceAll(':', ': '), 'a.yaml'],
  ])('is read %s', (_, text, fileName) => expect(makeLevel(readLevel(text, { project, fileName }))).toEqual(ours));

  it('keeps the keys that it shares with Gemfall, and warns of those that it uses otherwise', () => {
    const warnings: string[] = [];
    const text = json({ par: 8, colors: ['leaf'] });
    expect(readLevel(text, { ...options, onWarning: ({ message }) => warnings.push(message) }).par).toBe(8);
    expect(warnings).toEqual([expect.stringContaining("colors is not in Gemfall's form")]);
  });

  it("may stand beside one of Gemfall's", () => {
    expect(readLevel('{"board": ["1 2", "G Y"], "goals": []}', options).board.join()).toBe('R,B,G,Y');
  });

  it.each([
    [{ cells: [0, 1, 5, 0, 1, 2] }, 'board cell c2: "5" is not in the project\'s files.legend'],
    [{ cells: [0, 1, 'W', 0, 1, 2] }, 'board cell c2: "W" is not in the project\'s files.legend'],
    [{ cells: [[{ kind: 1 }], [{ kind: 0 }]] }, 'board: its cells are objects'],
    [{ cells: [0, 1, 2] }, '3 entries do not make a board 3 wide and 2 high'],
    [{ cells: undefined }, 'cells: this key is required'],
  ])('is refused with %j', (changes, message) => {
    expect(refusalOf(() => readLevel(json(changes), options))).toContain(message);
  });

  it.each([undefined, null])('warns of a move limit that is %s', (turns) => {
    const said: string[] = [];
    readLevel(json({ turns }), { ...options, onWarning: ({ message }) => said.push(message) });
    expect(said).toContain('there is no turns, so the level has no limit on moves');
  });

  it('may have a small flat board of objects, with a width and no height', () => {
    const flat = readProject('files: { keys: { tiles.*.kind: board.*, w: width }, legend: { 10: "?", box: X } }');
    const text = JSON.stringify({ w: 2, tiles: [10, 'box', 10, 10].map((kind) => ({ kind })) });
    expect(makeLevel(readLevel(text, { project: flat })).board).toEqual(['? X', '? ?']);
  });

  it('is written back in its own form', () => {
    const goals = [
      { type: 'collect', color: 'green', count: 9 },
      { type: 'collect', color: 'red', count: 4 },
    ];
    const changes = { moves: 15, stars: [150, 200], goals, board: ['X2 ? G', 'R B X2', '_ ? ?'], jelly: null };
    expect(edit(json(), changes, options)).toBe(
      json({
        ...{ size: { x: 3, y: 3 }, turns: 15, bronze: 150 },
        aims: [
          { item: 2, amount: 9, icon: 'leaf' },
          { item: 0, amount: 4 },
        ],
        cells: [null, -1, -1, 0, 1, 'box', 'box', -1, 2],
        slime: Array(9).fill(0).with(3, null),
      }),
    );
  });

  it.each([
    [{ colors: 4 }, 'cannot hold a change to colors'],
    [{ board: ['_ ? S', 'R B X2'] }, 'cannot hold the cell "S"'],
    [{ goals: [{ type: 'jelly' }] }, 'goals'],
  ])('cannot hold %j', (changes, message) =>
    expect(refusalOf(() => edit(json(), changes, options))).toContain(message),
  );

  it('gives its shape to a new level', () => {
    const text = writeNewLevel(parseLevel({ ...ours, name: 'New', moves: 30 }), 'json', { project, like: json() });
    expect(JSON.parse(text)).toEqual({
      ...theirs,
      id: undefined,
      version: undefined,
      turns: 30,
      aims: [{ item: 2, amount: 5 }],
    });
  });
});
