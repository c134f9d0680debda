import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { makeLevel, makeSavedGame, parseLevel } from '../index.js';
import { makeLink } from '../link/index.js';
import { forAll } from '../testing/property.js';
import { refusalOf } from '../testing/refusal.js';
import { readLevel, writeLevel } from './index.js';
import { modernFiles } from './testing/modern-files.js';

const read = (text: string, fileName?: string) => makeLevel(readLevel(text, { fileName }));
const rows = 'R B G Y\nG Y R B';
const board = rows.split('\n');

it('every modern key comes back from each format, a saved game and a link, with no warning', () => {
  const seen = new Set<string>();
  forAll(modernFiles, 150, (file) => {
    const level = parseLevel({ seed: 0, ...file });
    const saved = makeSavedGame(level, []);
    const texts = (['json', 'yaml', 'grid'] as const).map((format) => writeLevel(level, format));
    const onWarning = ({ message }: { message: string }) => expect(message).toContain('one column');
    for (const text of [...texts, JSON.stringify(saved), makeLink(saved)])
      expect(readLevel(text, { onWarning })).toEqual(level);
    for (const key of Object.keys(saved.level)) seen.add(key);
  });
  const keys = 'covers paint sources exits portals walls belts spawners goals reserveColors'.split(' ');
  expect([...seen]).toEqual(expect.arrayContaining(keys));
});

it.each(
  ['level', 'game', 'link'].flatMap((kind) =>
    ({ level: ['json', 'yaml', 'txt'], game: ['json'], link: ['txt'] })[kind as 'level'].map(
      (end) => `${kind}-v1-modern.${end}`,
    ),
  ),
)('the pinned %s opens whole', (fileName) => {
  const open = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  expect(read(open(fileName), fileName)).toEqual(JSON.parse(open('level-v1-modern.json')));
});

describe('grid files', () => {
  it.each([
    'portals: a2-c1 b2-d1\nwalls: a1-b1\nsources: a1:b1\nexits: d2\nbelt: a1:b1\nbelt: a2 d2\nspawner: ?+ at a1:b1 every 5 share 0.25',
    'Portal,a2-c1,,\nPortal,b2-d1,,\nWalls,a1-b1,,\nSources,a1,b1,\nExit,d2,,\nBelts,a1:b1\nBelts,a2,d2\nSpawner,bomb,at,a1,b1,every,5,share,0.25',
    'portals a2-c1, b2-d1\nwall a1-b1\nsources a1 b1\nexits D2\nbelts: [["a1:b1"]]\nbelt: ["a2", "d2"]\nspawner: piece: ?+, every: 5, share: 0.25, at: a1:b1',
  ])('reads %j', (settings) => {
    expect(read(`${settings}\n${rows}`)).toEqual({
      ...{ version: 1, rules: 'classic', board, portals: ['a2-c1', 'b2-d1'], walls: ['a1-b1'], exits: ['d2'] },
      ...{
        sources: ['a1', 'b1'],
        belts: [
          ['a1', 'b1'],
          ['a2', 'd2'],
        ],
      },
      spawners: [{ piece: '?+', at: ['a1', 'b1'], every: 5, share: 0.25 }],
    });
  });

  it('reads the new goals as words', () => {
    const goals = [
      'break moss',
      'break,12,barrel',
      'fire laser 5',
      'combo laser bomb 2',
      'defuse 8',
      'paint',
      'jelly 3',
    ];
    expect(read(`rules: modern\n${goals.map((goal) => `goal: ${goal}\n`).join('')}${rows}`).goals).toEqual([
      { type: 'break', blocker: 'moss' },
      { type: 'break', blocker: 'barrel', count: 12 },
      { type: 'fire', special: 'laser', count: 5 },
      { type: 'combo', pair: ['laser', 'bomb'], count: 2 },
      { type: 'defuse', count: 8 },
      { type: 'paint' },
      { type: 'jelly', count: 3 },
    ]);
  });

  it.each([
    ['paint', 'cover ice'],
    ['Paint:', 'Cover Ice:'],
    ['paint,,,', 'cover,ice,,'],
    ['"paint";;', '"cover ice";;'],
  ])('starts layers below the board with %j and %j', (paint, cover) => {
    expect(read(`Paint\nrules: modern\n${rows}\n${paint}\n0100\n0000\n${cover}\n0000\n0020`)).toMatchObject({
      ...{ name: 'Paint', board, paint: ['0100', '0000'] },
      covers: { ice: ['0000', '0020'] },
    });
  });

  it.each([
    'Paint',
    'Cover story',
    'Covers, walls and belts',
    'Walls 2',
    'Portals',
    'Exit strategy',
    'Belt',
    'Spawner den',
    'MIND',
  ])('keeps the title %j', (name) =>
    expect(read(`${name}\nRBGYRB\nGYRBGY`)).toEqual({
      version: 1,
      name,
      rules: 'classic',
      board: ['R B G Y R B', 'G Y R B G Y'],
    }),
  );

  it('takes the new letters for cells only under rules that have them, wherever the rules stand', () => {
    expect(read('MNDH\nRBGY\nrules: modern').board).toEqual(['M N D H', 'R B G Y']);
    expect(refusalOf(() => read(`M N D H\n${rows}`))).toContain('board cell a1: "M" is not a cell');
  });

  it.each([
    [`portal: a2-c1\nportal: b2-c1\n${rows}`, 'line 2, portals[2]: c1 already ends a portal'],
    [`belt: a1 b1\n\nbelt: a2 z9\n${rows}`, 'line 3, belts[2][2]: z9 is off the board'],
    [`spawner: I evry 5\n${rows}`, 'line 1, spawners[1]: unknown key "evry"; did you mean "every"?'],
    [`rules: modern\n${rows}\ncover ice\n0000\n00x0`, 'line 6, covers.ice cell c2: expected a digit'],
    [`rules: modern\n${rows}\ncover ise\n0000\n0010`, 'unknown cover "ise"; did you mean "ice"?'],
    [`spawner: I every 5 moves\n${rows}`, 'line 1: expected each key with one value, not "piece I every 5 moves"'],
    [`spawner: at a1 every 5\n${rows}`, 'line 1, spawners[1].piece: this key is required'],
    [`rules: modern doubleBombs\n${rows}`, 'line 1: expected each key with one value'],
    [`rules: modern\n${rows}\nice\n0000\n0010`, '(a layer starts with "jelly", "locks", "paint" or "cover NAME")'],
    [`paint:\n0000\n0010\n${rows}`, "line 1: paint's rows go below the board"],
    [`rules: modren\nMNDH\nRBGY`, 'line 1, rules: unknown name "modren"'],
  ])('refuses %j', (text, message) => expect(refusalOf(() => read(text))).toContain(message));
});

it('YAML reads the new layers and pieces as they look', () => {
  const text = `rules: modern
board:
  - ?+ ?(9) ?
  - ? D2 ?^
covers:
  ice:
    010
    002
  lock: [001, 000]
paint:
  - 010
  - 000
belts: [[a1:c1]]
spawners:
  - { piece: *, every: 3 }
  - piece: ?(5)
    at: b1`;
  expect(read(text, 'a.yaml')).toMatchObject({
    board: ['?+ ?(9) ?', '? D2 ?^'],
    covers: { ice: ['010', '002'] },
    locks: ['001', '000'],
    paint: ['010', '000'],
    belts: [['a1', 'b1', 'c1']],
    spawners: [
      { piece: '*', every: 3 },
      { piece: '?(5)', at: ['b1'] },
    ],
  });
});

it('a width shapes the new layers and cells too', () => {
  const file = {
    width: 2,
    rules: 'modern',
    board: ['D2', '?(9)', '?', 'M'],
    covers: { ice: [0, 1, 0, 0] },
    paint: '0010',
  };
  expect(read(JSON.stringify(file))).toMatchObject({
    board: ['D2 ?(9)', '? M'],
    covers: { ice: ['01', '00'] },
    paint: ['00', '10'],
  });
});
