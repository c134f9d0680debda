import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { coversOf, GemfallError, makeLevel, makePosition, makeTile, parseLevel, parseTile } from '../index.js';
import { forAll } from '../testing/property.js';
import { outcomeOf } from '../testing/refusal.js';
import { levelJsonSchema } from './testing/json-schema.js';
import { modernFiles } from './testing/modern-samples.js';

const modern = (more: object) => parseLevel({ board: ['???', '???', '???'], rules: 'modern', ...more });

describe('a modern level', () => {
  it('reads back with a layered stone alone in a row or a queue', () => {
    for (const [hitBy, stone] of [
      [[], 'S'],
      [['blast'], 'S2'],
    ]) {
      const rules = { blockers: { stone: { place: 'loose', hitBy } } };
      const level = parseLevel({ rules, board: [['S2'], ['R']], refill: { queues: [['S2']] } });
      expect([level.board, level.refill.queues]).toEqual([[[stone], ['R']], [[stone]]]);
      expect(parseLevel(makeLevel(level))).toEqual(level);
    }
  });

  it('is written as data that fits the schema and reads back the same', () => {
    const accepts = new Ajv().compile(JSON.parse(JSON.stringify(levelJsonSchema())));
    let read = 0;
    forAll(modernFiles, 400, (file) => {
      const level = outcomeOf(() => parseLevel(file));
      if (level instanceof GemfallError) return;
      read++;
      const written = JSON.parse(JSON.stringify(makeLevel(level)));
      expect(parseLevel(written)).toStrictEqual(level);
      expect(accepts(written)).toBe(true);
    });
    expect(read).toBeGreaterThan(150);
  });

  it('is written with only what differs from its preset', () => {
    expect(makeLevel(modern({})).rules).toBe('modern');
    const rules = { preset: 'modern', finale: false, blockers: { moss: { spreads: null }, ice: { hides: true } } };
    expect(makeLevel(modern({ rules })).rules).toEqual(rules);
  });

  it('keeps the keys of a row that its change does not name', () => {
    const { blockers } = modern({ rules: { preset: 'modern', blockers: { SHIELD: { hitBy: ['blast'] } } } }).rules;
    expect(blockers.shield).toEqual({ symbol: 'H', place: 'loose', hitBy: ['blast'], stopsLasers: true });
    expect(Object.keys(blockers).join(' ')).toBe('crate stone lock moss nest barrel shield ice');
  });

  it("takes a plugin's blocker", () => {
    const plugins = [{ name: 'keg', blockers: { keg: { symbol: 'K', place: 'loose', hitBy: ['blast'] } } } as const];
    const level = parseLevel({ board: 'k2 R' }, { plugins });
    expect(makeLevel(level)).toMatchObject({ board: ['K2 R'], rules: 'classic', plugins: ['keg'] });
  });

  it('reads a range in the direction written', () => {
    const { belts, exits } = modern({ belts: [['c1:a1', 'a2:a3']], exits: 'a3, A3:b3' });
    expect(belts[0].map(makePosition).join(' ')).toBe('c1 b1 a1 a2 a3');
    expect(exits?.map(makePosition)).toEqual(['a3', 'b3']);
  });

  it.each([
    ['ingredient', 'I'],
    ['Bomb', '?+'],
    ['rainbow', '*'],
    ['barrel', 'D'],
    ['g(5)', 'G(5)'],
  ])("spells a spawner's piece %s as %s", (piece, cell) => {
    expect(modern({ spawners: [{ piece }] }).spawners[0].piece).toBe(cell);
  });

  it('has covers from both keys, over blockers and ingredients too', () => {
    const level = modern({ board: 'X I ?', locks: '100', covers: { ice: '020' } });
    expect(coversOf(level)).toEqual([[{ name: 'lock', layers: 1 }, { name: 'ice', layers: 2 }, null]]);
  });

  it('may draw a run under a cover that hides it', () => {
    const fogged = (hides: boolean) => () =>
      modern({ board: 'RRR', rules: { blockers: { fog: { place: 'cover', hides } } }, covers: { fog: '010' } });
    expect(fogged(true)).not.toThrow();
    expect(fogged(false)).toThrow('a run is drawn at a1 b1 c1');
  });

  it('writes lit bombs and spent countdowns, which no level may draw', () => {
    const written = [makeTile({ kind: 'litBomb' }), makeTile({ kind: 'gem', color: 'red', countdown: 0 })];
    expect(written).toEqual(['!', 'R(0)']);
    expect(written.map((text) => parseTile(text))).toEqual([undefined, undefined]);
  });
});

describe('an older level reads as before', () => {
  it.each([
    ['?*', ['?', '*']],
    ['S2', ['S', 'B']],
    ['X2', ['X2']],
  ])('with the row %s', (board, cells) => expect(parseLevel({ board }).board).toEqual([cells]));

  it('with its own propeller, laserAcross and ^, and a drawn run', () => {
    const rules = {
      preset: 'classic',
      effects: { propeller: { symbol: '@', area: { rows: 3 } }, laserAcross: { symbol: '^', area: { columns: 3 } } },
      shapes: { four: { run: 4, priority: 10, reward: 'laserAcross' } },
    };
    expect(makeLevel(parseLevel({ board: 'RRR', rules })).rules).toEqual(rules);
  });

  it("with a plugin's goal named like a modern one", () => {
    const plugins = [{ name: 'p', goals: { paint: () => ({ label: 'paint', left: () => 1 }) } }];
    const { goals } = parseLevel({ board: 'R', goals: [{ type: 'Paint', coats: 2 }] }, { plugins });
    expect(goals).toEqual([{ type: 'custom', name: 'paint', options: { coats: 2 } }]);
  });
});
