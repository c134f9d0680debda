import { describe, expect, it } from 'vitest';
import { parseLevel } from '../index.js';
import type { Plugin } from '../rules/plugin.js';
import { refusalOf } from '../testing/refusal.js';
import { editDistance } from './fault.js';
import { samplePlugin } from './testing/samples.js';

const nested = (depth: number): unknown => Array.from({ length: depth }).reduce((inner) => [inner], 0);
const cycle: unknown[] = [];
cycle.push(cycle);
const shape = (more: object) => ({ rules: { shapes: { mine: { priority: 1, reward: null, ...more } } } });
const effect = (name: string, symbol?: string, area = {}) => ({ rules: { effects: { [name]: { symbol, area } } } });
const manyShapes = Array.from({ length: 30 }, (_, i) => [`s${i}`, { run: 3, priority: i, reward: null }]);
const manyEffects = [...'!$%&/<=>@^~'].map((symbol, i) => [`e${i}`, { symbol, area: {} }]);

describe('a level is refused with its place and cause', () => {
  const cases: [object, string][] = [
    [{ board: undefined }, 'board: this key is required'],
    [{ move: 5 }, 'unknown key "move"; did you mean "moves"?'],
    [{ moves: 1, MOVES: 2 }, 'moves: this key is given twice'],
    [{ Version: 2, portals: [] }, 'version: this release reads level version 1, not 2'],
    [{ moves: 1.5 }, 'moves: expected a whole number, not 1.5'],
    [{ moves: '1.000' }, 'moves: expected a whole number, not "1.000"'],
    [{ moves: '' }, 'moves: expected a whole number, not ""'],
    [{ moves: -1 }, 'moves: expected at least 0, not -1'],
    [{ seed: 2 ** 53 }, 'seed: the limit is 9007199254740991'],
    [{ name: 'x'.repeat(201) }, 'name: the limit is 200 characters'],
    [{ reseed: 1 }, 'reseed: expected true or false, not 1'],
    [{ stars: [30, 20] }, 'stars: list the lowest first'],
    [{ colors: 9 }, 'colors: the limit is 8, not 9'],
    [{ colors: ['red'] }, 'colors: expected a whole number or an object, not a list'],
    [{ colors: { rde: 1 } }, 'colors: unknown name "rde"; did you mean "red"?'],
    [{ colors: { red: 1, R: 2 } }, 'colors.red: this key is given twice'],
    [{ colors: { red: 0 } }, 'colors: at least one colour needs a weight above 0'],
    [{ board: ' \n' }, 'board: it is empty'],
    [{ board: ['RB', 'RZ'] }, 'board cell b2: "Z" is not a cell'],
    [{ board: ['R\u001b\u009b B'] }, 'board cell a1: "R\\u001b\\u009b" is not a cell'],
    [{ board: ['R+B'] }, 'board cell b1: "+" is not a cell; a special follows its colour'],
    [{ board: ['R,,B'] }, 'board cell b1: the cell is blank'],
    [{ board: ['R\tB', '\tG\tY'] }, 'board cell a2: the cell is blank'],
    [{ board: ['RB', 'RBG', 'GBR'] }, 'board row 1: 2 cells, but row 2 has 3'],
    [{ board: ['?'.repeat(27)] }, 'board row 1: 27 cells; the limit is 26'],
    [{ board: Array(27).fill('?') }, 'board: too many rows; the limit is 26'],
    [{ board: [2 ** 60] }, 'board row 1: this row needs quotes'],
    [{ board: [[0, 1]] }, 'board: it has only 0 and 1, like a mask; read it as one'],
    [{ jelly: ['0', '0'] }, 'jelly: 2 rows, but the board has 1'],
    [{ jelly: ['000'] }, 'jelly row 1: 3 cells, but the board has 2'],
    [{ locks: ['02'] }, 'locks cell b1: expected a digit from 0 to 1, not "2"'],
    [{ board: 'R_', jelly: '01' }, 'jelly cell b1: a hole cannot have jelly'],
    [{ board: ['R.'], locks: ['01'] }, 'locks cell b1: an empty cell cannot have a cover'],
    [{ board: 'RRRX' }, 'board: a run is drawn at a1 b1 c1'],
    [{ rules: 'clasic' }, 'rules: unknown name "clasic"; did you mean "classic"?'],
    [{ rules: { freeSwap: true } }, 'rules: unknown key "freeSwap"; did you mean "freeSwaps"?'],
    [{ rules: { scoring: { runs: [90, 30] } } }, 'rules.scoring.runs: list the lowest first'],
    [{ rules: { shapes: { fiv: null } } }, 'rules.shapes: unknown shape "fiv"; did you mean "five"?'],
    [{ rules: { shapes: Object.fromEntries(manyShapes) } }, 'rules.shapes: the limit is 24 shapes'],
    [{ rules: { effects: Object.fromEntries(manyEffects) } }, 'rules.effects: the limit is 10 new specials'],
    [{ rules: { combos: [{ pair: ['bomb', 'lazer'], area: {} }] } }, 'rules.combos[1]: unknown special "lazer"'],
    [shape({}), 'rules.shapes.mine: a shape needs exactly one of run, runs and cells'],
    [shape({ cells: ['##'] }), 'rules.shapes.mine.cells: a shape needs at least 3 cells'],
    [shape({ cells: ['##', '#'] }), 'rules.shapes.mine.cells: expected rows of equal length'],
    [shape({ cells: ['######'] }), 'rules.shapes.mine.cells: the limit is 5 cells a side'],
    [shape({ run: 3, reward: 'bom' }), 'rules.shapes.mine.reward: unknown special "bom"; did you mean "bomb"?'],
    [effect('constructor', '!'), 'rules.effects: "constructor" cannot be used as a name'],
    [effect('nova', '+'), 'rules.effects.nova: a new special needs a symbol'],
    [effect('bomb', '!'), 'rules.effects.bomb: its symbol stays +'],
    [effect('bomb', '+', { rows: 2 }), 'rules.effects.bomb.area: an area is centred on its piece'],
    [{ refill: { queue: [] } }, 'refill: unknown key "queue"; did you mean "queues"?'],
    [{ refill: { queues: ['R'] } }, 'refill.queues: 1 queues, but the board has 2 columns'],
    [{ refill: { queues: ['R', 'BX'] } }, 'refill.queues[2]: piece 2, "X", is not a gem'],
    [{ refill: { queues: ['R'.repeat(10_001), ''] } }, 'refill.queues[1]: 10001 pieces; the limit is 10000'],
    [{ refill: { source: 'reds' } }, 'refill.source: unknown plugin refill source "reds"'],
    [{ refill: { source: Object.create(null) } }, 'refill.source: expected text, not an object'],
    [{ goals: [{ type: 'jely' }] }, 'goals[1]: unknown goal type "jely"; did you mean "jelly"?'],
    [{ goals: [{ type: 'collect', color: 'red' }] }, 'goals[1].count: this key is required'],
    [{ goals: [{ type: 'clear', count: 3 }] }, 'goals[1]: unknown key "count"'],
    [{ goals: Array(17).fill({ type: 'clear' }) }, 'goals: the limit is 16 entries'],
    [{ plugins: ['sample'] }, 'plugins: the plugin "sample" is needed but was not loaded'],
    [{ meta: nested(50_000) }, 'meta: nested too deeply; the limit is 20 levels'],
    [{ meta: cycle }, 'meta: nested too deeply'],
    [{ meta: Array(1000).fill(Array(1000).fill(0)) }, 'meta: too large; the limit is 100000 characters'],
    [{ meta: { made: new Date(0) } }, 'meta: only JSON data'],
  ];
  for (const [change, message] of cases) {
    it(message, () => expect(refusalOf(() => parseLevel({ board: 'RB', ...change }))).toContain(message));
  }

  it('must be an object', () => {
    expect(refusalOf(() => parseLevel(['RB']))).toBe('a level is an object with a board, not a list');
  });
});

it('counts the edits between two words', () => {
  expect([editDistance('kitten', 'sitting'), editDistance('', 'par'), editDistance('moves', 'moves')]).toEqual([
    3, 3, 0,
  ]);
});

describe('a faulty plugin is refused', () => {
  const source = (made: object) => ({ name: 'p', refills: { s: () => made } });
  const refill = { refill: { source: 's' } };
  it.each<[string, unknown[], object]>([
    ['a plugin is an object with a name', [{}], {}],
    ['plugin p: unknown key "goal"; did you mean "goals"?', [{ name: 'p', goal: {} }], {}],
    ['two plugins are named "p"', [{ name: 'p' }, { name: 'p' }], {}],
    ['plugin p.scoring.blasted: expected at least 0', [{ name: 'p', scoring: { blasted: -1 } }], {}],
    ['goals[1]: count must be a number', [samplePlugin], { goals: [{ type: 'bigRounds' }] }],
    ['the goal g must have gain', [{ name: 'p', goals: { g: () => 3 } }], { goals: [{ type: 'g' }] }],
    ['the source s must have memory, hidden and next', [source({})], refill],
    ['needs a guess function', [source({ memory: [1], hidden: true, next: () => 0 })], refill],
  ])('%s', (message, plugins, change) => {
    expect(refusalOf(() => parseLevel({ board: 'RB', ...change }, { plugins: plugins as Plugin[] }))).toContain(
      message,
    );
  });
});
