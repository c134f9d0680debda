import { describe, expect, it, vi } from 'vitest';
import { makeLevel } from '../../index.js';
import { refusalOf } from '../../testing/refusal.js';
import { readLevel, readProject, writeNewLevel } from '../index.js';
import { edit } from '../testing/edit.js';

const read = (text: string, from: string) => makeLevel(readLevel(text, { from }));
const lines = (mode: number, more: string, rows: string) =>
  `MODE ${mode}\r\nSIZE 4/2\r\nLIMIT 0/21\r\nCOLOR LIMIT 5\r\nSTARS 700/1400/2100\r\n${more}\r\n${rows}`;
const garden = (mode: number, counts = '0/0', items = '0/0') =>
  lines(mode, `COLLECT COUNT ${counts}\r\nCOLLECT ITEMS ${items}`, '04 10 23 50\r\n14 16 27 10');
const juice = (mode: number, more: string) => lines(mode, more, '00 10 23 60\r\n14 15 17 28');

const of = (name: string) => ({ $type: `GameVanilla.Game.Common.${name}` });
const tile = (kind: string, type?: string, elementType = 'None') => ({ type, elementType, ...of(`${kind}Tile`) });
const candyFile = {
  id: 3,
  width: 4,
  height: 2,
  tiles: [
    ...[
      tile('Hole'),
      tile('Collectable', 'Watermelon'),
      tile('Candy', 'RandomCandy', 'Ice'),
      tile('Candy', 'RedCandy', 'Syrup2'),
    ],
    ...[tile('SpecialBlock', 'Marshmallow', 'Honey'), tile('SpecialBlock', 'Chocolate')],
    ...[tile('SpecialCandy', 'BlueCandyVerticalStriped'), tile('SpecialCandy', 'ColorBomb')],
  ],
  limitType: 'Moves',
  limit: 21,
  goals: [
    { elementType: 'Honey', amount: 1, ...of('CollectElementGoal') },
    { candyType: 'Purple', amount: 12, ...of('CollectCandyGoal') },
    { elementType: 'Syrup2', amount: 1, ...of('CollectElementGoal') },
    { collectableType: 'Watermelon', amount: 3, ...of('CollectCollectableGoal') },
    { completed: false, ...of('DestroyAllChocolateGoal') },
  ],
  availableColors: ['Red', 'Blue', 'Purple'],
  ...{ score1: 700, score2: 1400, score3: 2100, collectableChance: 4, awardSpecialCandies: false },
};
const candy = (changes = {}) => JSON.stringify({ ...candyFile, ...changes }, null, 4);

describe("the kits' levels", () => {
  it('have their boards', () => {
    const shared = { moves: 21, stars: [700, 1400, 2100], locks: ['0010', '0000'] };
    expect(read(garden(3), 'jelly-garden')).toMatchObject({
      ...shared,
      colors: 5,
      board: ['_ ? ? ?', 'X S M ?'],
      jelly: ['0012', '0010'],
    });
    expect(read(juice(3, 'COLLECT ITEMS '), 'juice-fresh')).toMatchObject({
      ...shared,
      board: ['_ ? ? ?', 'X X2 S M'],
      jelly: ['0012', '0001'],
    });
    expect(read(candy(), 'candy-kit')).toMatchObject({
      ...{ ...shared, board: ['_ I ? R', 'X M B| *'], jelly: ['0002', '1000'], colors: { red: 1, blue: 1, purple: 1 } },
      spawners: [{ piece: 'I', total: 2, share: 0.05 }],
    });
  });

  const collect = (color: string, count: number) => ({ type: 'collect', color, count });
  it.each([
    ['jelly-garden', garden(0), [{ type: 'score', count: 700 }]],
    ['jelly-garden', garden(1, '0/25', '0/2'), [collect('blue', 25)]],
    ['jelly-garden', garden(2, '2/1', '1/2'), [{ type: 'ingredients', count: 3 }]],
    ['jelly-garden', garden(3, '0/0', '1/2'), [{ type: 'jelly' }]],
    ['juice-fresh', juice(0, 'GETSTARS 2'), [{ type: 'score', count: 1400 }]],
    ['juice-fresh', juice(1, 'COLLECT ITEMS 0/1/\nCOLLECT COUNT 2/3/'), [{ type: 'ingredients', count: 5 }]],
    ['juice-fresh', juice(2, 'COLLECT ITEMS 0/3/\nCOLLECT COUNT 30/20/'), [collect('red', 30), collect('yellow', 20)]],
    ['juice-fresh', juice(4, 'CAGE 8'), [{ type: 'break', blocker: 'lock' }]],
    ['juice-fresh', juice(5, 'BOMBS 3/9'), [{ type: 'defuse', count: 3 }]],
    [
      'candy-kit',
      candy(),
      [
        { type: 'jelly', count: 2 },
        collect('purple', 12),
        { type: 'ingredients', count: 3 },
        { type: 'break', blocker: 'moss' },
      ],
    ],
  ])('have their goals, and are written anew and edited: %s %#', (from, text, goals) => {
    expect(read(text, from).goals).toEqual(goals);
    expect(read(writeNewLevel(readLevel(text, { from }), 'json', { from }), from)).toEqual(read(text, from));
    expect(edit(text, { moves: 34 }, { from })).toBe(text.replace(/\b21\b/, '34'));
  });

  it.each([
    ['jelly-garden', garden(0)],
    ['jelly-garden', garden(3)],
    ['candy-kit', candy()],
  ])('keep stars that are out of order: %s %#', (from, text) => {
    const odd = text.replace('700', '7000');
    expect(edit(odd, { moves: 34 }, { from })).toBe(odd.replace(/\b21\b/, '34'));
  });

  it('take other counts and cells in place', () => {
    const [inGarden, inCandy] = [{ from: 'jelly-garden' }, { from: 'candy-kit' }];
    expect(edit(garden(1, '0/25', '0/2'), { goals: [collect('blue', 31)] }, inGarden)).toBe(garden(1, '0/31', '0/2'));
    expect(edit(garden(0), { goals: [{ type: 'score', count: 1500 }] }, inGarden)).toContain('STARS 1500/1500/2100');
    expect(edit(garden(3), { board: ['_ X ? ?', 'X S M ?'] }, inGarden)).toBe(garden(3).replace('04 10', '04 14'));
    const tiles = candyFile.tiles.with(4, tile('SpecialBlock', 'Unbreakable', 'Honey'));
    const goals = (read(candy(), 'candy-kit').goals ?? []).with(1, collect('purple', 15));
    expect(edit(candy(), { goals, board: ['_ I ? R', 'S M B| *'] }, inCandy)).toBe(
      candy({ tiles }).replace('"amount": 12', '"amount": 15'),
    );
  });

  describe('with double syrup', () => {
    const tiles = ['Syrup2', 'Syrup2', 'Syrup1', ...Array(5).fill('None')].map((on) =>
      tile('Candy', 'RandomCandy', on),
    );
    const syrup = (elementType: string, amount: number) => ({ elementType, amount, ...of('CollectElementGoal') });
    const score = { score: 90, ...of('ReachScoreGoal') };
    const from = 'candy-kit';

    it.each([
      [[syrup('Syrup1', 3)], 5, 0],
      [[syrup('Syrup1', 3), syrup('Syrup2', 2)], 5, 0],
      [[syrup('Syrup1', 2)], 3, 1],
      [[syrup('Syrup2', 2)], 2, 1],
    ])('count the layers that lie over a goal, and warn if any would do: %j', (goals, count, doubts) => {
      const onWarning = vi.fn();
      expect(makeLevel(readLevel(candy({ tiles, goals }), { from, onWarning })).goals).toEqual([
        { type: 'jelly', count },
      ]);
      expect(onWarning).toHaveBeenCalledTimes(doubts);
    });

    it('are never given a goal that the kit cannot reach', () => {
      const text = candy({ tiles, goals: [syrup('Syrup1', 3), score] });
      const jelly = { type: 'jelly', count: 5 };
      expect(edit(text, { goals: [jelly, { type: 'score', count: 95 }] }, { from })).toBe(text.replace(': 90', ': 95'));
      expect(refusalOf(() => edit(text, { goals: [{ ...jelly, count: 4 }] }, { from }))).toContain('cannot hold');
      const upper = candy({ tiles, goals: [syrup('Syrup2', 2)] });
      expect(refusalOf(() => edit(upper, { goals: [{ ...jelly, count: 3 }] }, { from }))).toContain('more Syrup2');
      const anew = JSON.parse(writeNewLevel(readLevel(text, { from }), 'json', { from }));
      expect(anew.goals).toEqual([syrup('Honey', 1), syrup('Syrup2', 2), syrup('Syrup1', 2), score]);
    });
  });

  it.each([
    ['jelly-garden', garden(3).replace('0/21', '1/60'), 'LIMIT: this level has a time limit'],
    ['jelly-garden', garden(3).slice(0, -13), '1 rows, but SIZE says 2'],
    ['jelly-garden', juice(0, 'GETSTARS 2'), 'line 6: "GETSTARS" is no line of this kit'],
    ['jelly-garden', garden(3).replace('1400', '1,400'), 'line 5: expected numbers'],
    ['candy-kit', candy({ limitType: 'Time' }), 'time limit'],
    [
      'candy-kit',
      candy({ tiles: candyFile.tiles.with(1, tile('Portal', 'In')) }),
      'tiles[2]: Gemfall does not know the "PortalTile"',
    ],
    ['candy', candy(), 'there is no format named "candy"'],
  ])('are refused by name: %s %#', (from, text, message) =>
    expect(refusalOf(() => read(text, from))).toContain(message),
  );

  it.each([
    [{ board: ['_ X3 ? ?', 'X S M ?'] }, 'cannot hold what is at b1'],
    [{ portals: ['b1-d2'], board: ['_ ? ? ?', 'X _ M ?'] }, 'portals'],
    [{ goals: [{ type: 'clear' }] }, 'cannot hold these goals'],
  ])('cannot hold %j', (changes, message) => {
    expect(refusalOf(() => edit(garden(3), changes, { from: 'jelly-garden' }))).toContain(message);
  });

  it("play by their project's changes to the kit's rules", () => {
    const project = readProject('files: { from: jelly-garden }\nrules: { doubleBombs: true }');
    expect(readLevel(garden(3), { project, fileName: '1.txt' }).rules).toMatchObject({
      doubleBombs: true,
      tapToFire: false,
    });
  });
});

it.each([
  [garden(3), '1.txt', '--from jelly-garden'],
  [juice(0, 'GETSTARS 2'), '1.txt', '--from juice-fresh'],
  [candy(), '1.json', '--from candy-kit'],
  ['%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n  width: 5', '1.asset', 'a Unity asset'],
  ['[gd_resource type="Resource"]\nmoves = 3', undefined, 'a Godot'],
  ['<?xml version="1.0"?>\n<level moves="3"/>', '1.xml', 'XML'],
  ['PK\x03\x04\0\0', '1.xlsx', 'a workbook'],
  ['defaults:\n  moves: 3', 'gemfall.yml', 'its name must be gemfall.yaml'],
  ['{"level": 1, "tiles": [1, 2]}', '1.json', 'files.keys'],
])('a file of another kind is told so: %#', (text, fileName, advice) => {
  expect(refusalOf(() => readLevel(text, { fileName }))).toContain(advice);
});
