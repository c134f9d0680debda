import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, GemfallError, levelWarnings, makeLevel, parseLevel } from '../index.js';
import { forAll } from '../testing/property.js';
import { outcomeOf } from '../testing/refusal.js';
import { extendedLevel, levelFiles, samplePlugin } from './testing/samples.js';

const plugins = [samplePlugin];

describe('parseLevel', () => {
  it('fills in the defaults', () => {
    expect(parseLevel({ board: 'RB' })).toMatchObject({
      width: 2,
      height: 1,
      moves: null,
      seed: null,
      colors: [1, 1, 1, 1, 1, 1, 0, 0],
      rules: { specials: true, diagonalSlide: true, shuffle: true, minRun: 3, maxCascades: 50 },
      refill: { queues: [], source: 'random' },
      goals: [],
    });
  });

  it('shuffles by default only where the refill ends in random gems', () => {
    const refills = ['"none"', '{"queues":["R"]}', '{"queues":["R"],"then":"random"}'].map((text) => JSON.parse(text));
    expect(refills.map((refill) => parseLevel({ board: 'R', refill }).rules.shuffle)).toEqual([false, false, true]);
  });

  it.each([
    ['rbg', 'R B G'],
    ['1 2,3;4', 'R B G Y'],
    ['  R ,\tB ,, ', 'R B'],
    ['RBG;;;', 'R B G'],
    ['\tR B', 'R B'],
    ['x2', 'X2'],
    ['r+', 'R+'],
    ['X1 3| 0 _ ? * s i', 'X G| . _ ? * S I'],
    [[1, 'b-', 0], 'R B- .'],
    [1230, 'R B G .'],
  ])('reads the row %j as %s', (row, cells) => {
    expect(parseLevel({ board: [row] }).board).toEqual([cells.split(' ')]);
  });

  it('takes keys and names in any case, numbers as text, and null for a setting left out', () => {
    const loose = {
      Board: 'RB',
      VERSION: '1',
      Moves: ' 20',
      colors: '5',
      par: null,
      reseed: 'Yes',
      rules: { Preset: 'PLAIN', freeswaps: 'off', shapes: { FIVE: { run: 6, priority: 1, reward: 'BOMB' } } },
      goals: [{ Type: 'Collect', Color: 2, count: '3' }],
    };
    expect(makeLevel(parseLevel(loose))).toEqual({
      version: 1,
      board: ['R B'],
      moves: 20,
      colors: 5,
      reseed: true,
      rules: { preset: 'plain', shapes: { five: { run: 6, priority: 1, reward: 'bomb' } } },
      goals: [{ type: 'collect', color: 'blue', count: 3 }],
    });
  });

  it('keeps its own copy of meta, with any key', () => {
    const meta = JSON.parse('{"__proto__":{"a":1},"tags":["x"]}');
    const level = parseLevel({ board: 'R', meta });
    meta.tags.push('y');
    expect(JSON.stringify(level.meta)).toBe('{"__proto__":{"a":1},"tags":["x"]}');
  });

  it('gives a level that lists its plugins only those', () => {
    expect(parseLevel({ board: 'R' }, { plugins }).plugins).toEqual(plugins);
    expect(parseLevel({ board: 'R', plugins: [] }, { plugins }).plugins).toEqual([]);
  });

  it('warns of a drawn run, by its cells', () => {
    expect(levelWarnings(parseLevel({ board: ['BRRR'] }))[0].message).toContain('b1 c1 d1');
    expect(levelWarnings(parseLevel({ board: ['RR?R'] }))).toEqual([]);
  });

  it('gives a playable level or its own error, whatever one key holds', () => {
    const keys = ['board', 'colors', 'rules', 'refill', 'goals', 'jelly', 'stars', 'seed', 'plugins', 'name', 'meta'];
    const values = fc.anything({ withBigInt: true, withDate: true, withMap: true, withNullPrototype: true });
    forAll(fc.tuple(fc.constantFrom(...keys), values), 1000, ([key, value]) => {
      const level = outcomeOf(() => parseLevel({ board: 'RB', [key]: value }));
      if (!(level instanceof GemfallError)) expect(createGame(level).state.board).toHaveLength(level.height);
    });
  });
});

describe('makeLevel', () => {
  it('is undone by parseLevel, through JSON', () => {
    forAll(levelFiles, 200, (file) => {
      const level = parseLevel(file);
      expect(parseLevel(JSON.parse(JSON.stringify(makeLevel(level))))).toEqual(level);
    });
  });

  it("keeps the level's own tables apart from its plugins'", () => {
    const level = parseLevel(extendedLevel, { plugins });
    expect(parseLevel(makeLevel(level), { plugins })).toEqual(level);
    expect(JSON.stringify(makeLevel(level))).not.toContain('star');
  });
});
