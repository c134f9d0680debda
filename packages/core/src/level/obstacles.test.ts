import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { blockersHeld, CATALOGUE, makeLevel, parseLevel, parseThing, stacksOf } from '../index.js';
import { forAll } from '../testing/property.js';
import { buildLevel, OBSTACLE_MECHANICS, recipes } from '../testing/random-level.js';
import { levelJsonSchema } from './testing/json-schema.js';

const taking = (catalogue: string[], more: object = {}, preset = 'powerups') =>
  parseLevel({ board: '?', rules: { preset, catalogue }, ...more });

it('asks for no count of ingredients over a special that only a booster could bring', () => {
  const effects = { pod: { symbol: '~', passive: true, onBreak: [{ leave: 'I' }] } };
  const pot = { place: 'fixed', hitBy: ['blast'], onBreak: [{ put: 'pod', within: 99 }] };
  const drawn =
    (board: string, shapes = {}) =>
    () =>
      parseLevel({ board, rules: { effects, blockers: { pot }, shapes }, goals: [{ type: 'ingredients' }] });
  expect(drawn('I G')().goals).toEqual([{ type: 'ingredients' }]);
  for (const parse of [drawn('I G~'), drawn('I pot'), drawn('I G', { four: { run: 4, priority: 1, reward: 'pod' } })])
    expect(parse).toThrow('an action makes ingredients');
});

describe('names as cells', () => {
  it('are read in any case, and written by symbol if the row has one', () => {
    expect(taking(['gum'], { board: 'GUM2 gum1 crate3 ?+ -' }).board).toEqual([['gum2', 'gum', 'X3', '+', '-']]);
  });

  it('make a whole row one cell only if the row has no symbol', () => {
    expect(taking(['gum'], { board: ['gum2', 'gum'] }).board).toEqual([['gum2'], ['gum']]);
    expect(taking([], { board: 'moss' }).board).toEqual([['M', 'O', 'S', 'S']]);
  });

  it('are not made by joining the gems of a queue', () => {
    const rules = { blockers: { bog: { place: 'loose' } } };
    const level = parseLevel({ rules, board: '??', refill: { queues: ['B O G', 'bog'] } });
    expect(parseLevel(makeLevel(level)).refill.queues).toEqual([['B', 'O', 'G'], ['bog']]);
  });

  it('leave the covers of stored levels any name', () => {
    const level = parseLevel({ rules: { blockers: { fog2: { place: 'cover' } } }, board: 'R', covers: { fog2: '3' } });
    expect(stacksOf(level)).toEqual([[[{ name: 'fog2', layers: 3 }]]]);
  });
});

it('a stack has its coat at the bottom and the last row of the table on top', () => {
  const level = taking(['curtain', 'sugar'], { covers: { curtain: '1', sugar: '2', ice: '3' }, locks: '1' });
  expect(stacksOf(level)[0][0].map(({ name, layers }) => name + layers)).toEqual([
    'sugar2',
    'lock1',
    'ice3',
    'curtain1',
  ]);
});

it('a level holds what its rows, and any special, can bring', () => {
  const level = taking(['gum', 'hat', 'mixer', 'mystery', 'fence'], { board: 'hat N', walls: ['a1-b1=fence'] });
  expect(blockersHeld(level)).toEqual(['crate', 'moss', 'nest', 'rabbit', 'hat', 'fence']);
});

it('a thing may be a special by name, which keeps a colour only if it has one', () => {
  const bombUnder = (preset: string) => {
    const { effects, blockers } = taking([], {}, preset).rules;
    return parseThing('bomb', effects, blockers);
  };
  expect(bombUnder('modern')).toEqual({ kind: 'random', special: 'bomb' });
  expect(bombUnder('powerups')).toEqual({ kind: 'special', special: 'bomb', color: null });
});

describe('the catalogue', () => {
  const names = Object.keys({ ...CATALOGUE.effects, ...CATALOGUE.blockers });

  it.each(['plain', 'classic', 'modern', 'powerups'])('gives each of its rows alone under %s', (preset) => {
    for (const name of names) {
      const { effects, blockers } = taking([name], {}, preset).rules;
      expect({ ...effects, ...blockers }).toHaveProperty(name);
    }
  });

  it('has rows that a level may change, and that are written out in full', () => {
    const level = parseLevel({ board: '?', rules: { catalogue: 'safe', blockers: { safe: { symbol: 'A' } } } });
    const safe = { symbol: 'A', place: 'fixed', hitBy: ['blast'] };
    expect(makeLevel(level).rules).toEqual({ preset: 'classic', blockers: { safe } });
  });

  // The fixture is never rewritten: levels that name these rows must keep playing as they did.
  it('keeps every row that it has had', () => {
    const pinned = JSON.parse(readFileSync(new URL('fixtures/catalogue-v1.json', import.meta.url), 'utf8'));
    const now = JSON.parse(JSON.stringify(CATALOGUE));
    for (const table of ['effects', 'blockers']) {
      for (const name in pinned[table])
        expect([now[table][name], now.needs[name]]).toEqual([pinned[table][name], pinned.needs[name]]);
    }
  });
});

it('a level of any obstacles is written as data that fits the schema and reads back the same', () => {
  const accepts = new Ajv().compile(JSON.parse(JSON.stringify(levelJsonSchema())));
  const seen = new Set<string>();
  forAll(recipes({ side: [1, 5], always: OBSTACLE_MECHANICS.filter((name) => name !== 'powerups') }), 80, (recipe) => {
    const level = parseLevel(buildLevel(recipe));
    const written = JSON.parse(JSON.stringify(makeLevel(level)));
    expect(parseLevel(written)).toEqual(level);
    expect(accepts(written)).toBe(true);
    for (const key of [written.rules.preset, ...Object.keys(written)]) seen.add(key);
  });
  expect([...seen]).toEqual(expect.arrayContaining(['powerups', 'groups', 'walls', 'covers']));
});
