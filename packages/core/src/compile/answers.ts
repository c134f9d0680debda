// What each key of each table lets a level do. The types list every key, so a new one does not compile until it has
// answered. A key that is absent, false or empty is not asked.

import { thingIn } from '../level/held.js';
import type { Goal, Group, Level } from '../level/level.js';
import type { Thing } from '../level/thing.js';
import type { Area, BlockerRow, RowAction, Rules, Shape, Special } from '../rules/tables.js';
import type { Ability } from './ability.js';
import type { Plan } from './plan.js';

type Answer = readonly Ability[];
export type Answers<Table, Context = unknown> = {
  readonly [Key in keyof Required<Table>]: Answer | ((value: NonNullable<Table[Key]>, context: Context) => Answer);
};

const when = (condition: unknown, ...abilities: Answer): Answer => (condition ? abilities : []);

const level: Answers<Level, Plan> = {
  ...{ name: [], meta: [], seed: [], reseed: [], stars: [], par: [], moves: [], colors: [], reserveColors: [] },
  // These answer through their own tables.
  ...{ width: [], height: [], board: [], rules: [], goals: [], plugins: [], covers: [] },
  jelly: [],
  paint: [],
  sources: ['favoursASide'],
  exits: ['favoursASide'],
  walls: ['favoursASide'],
  // Neither can be seen to mirror from its planes. A loss puts all the columns that it affects in the footprint.
  edges: ['favoursASide'],
  groups: ['favoursASide'],
  portals: ['reachesFar', 'favoursASide'],
  belts: ['reachesFar', 'favoursASide'],
  spawners: ['reachesFar', 'favoursASide', 'addsColors', 'addsThings', 'takesLoneGems', 'choosesByChance'],
  // Each column has a queue and a stream of its own, but a plugin's source may tie them together.
  refill: ({ queues, source }, plan) => [
    ...when(source !== 'none' || queues.some((queue) => queue.length > 0), 'favoursASide'),
    ...when(source === 'random' || plan.source?.hidden, 'refillsByChance'),
    ...when(plan.source, 'reachesFar', 'addsColors'),
  ],
};

const rules: Answers<Rules, Plan> = {
  // These answer through their own tables, or matter only where there are specials.
  ...{ shapes: [], effects: [], combos: [], blockers: [], specials: [], tapToFire: [], rainbowHitsBeside: [] },
  blastsHitBareJelly: [],
  // A lit bomb that outlasts its move leaves the board unstable, which puts every column in the next footprint.
  doubleBombs: [],
  scoring: [],
  minRun: [],
  maxCascades: [],
  swapIntoEmpty: [],
  freeSwaps: [],
  fallPastHoles: [],
  // A gap takes from its left first.
  diagonalSlide: (_, plan) => when(plan.hasSlides, 'favoursASide'),
  // A move that leaves a dead board has every column in its footprint.
  shuffle: ['shuffles', 'favoursASide'],
  // It follows the win, so only the score can tell.
  finale: (_, plan) => when(plan.level.goals.length > 0, 'heedsMovesLeft', 'favoursASide'),
};

/** A picture matches with no run, in every reflection. */
const shape: Answers<Shape> = { run: [], runs: [], cells: ['takesLoneGems'], priority: [], reward: [] };

const special: Answers<Special> = { symbol: [], area: [], colorless: [], passive: [], onBreak: [] };

const area: Answers<Area> = {
  // All that a blast covers is in its move's footprint.
  ...{ rows: [], columns: [], cells: [], color: [], board: [] },
  seeks: ['reachesFar', 'choosesByChance', 'heedsGoals'],
  carries: [],
};

const blocker: Answers<BlockerRow> = {
  symbol: [],
  place: [],
  hitBy: [],
  color: [],
  stopsLasers: [],
  endless: [],
  opensBy: ['reachesFar'],
  // Every move counts.
  patience: ['reachesFar'],
  // Their actions answer too.
  onHit: [],
  onBreak: [],
  onIdle: ['reachesFar'],
  // The colour under it comes to the board when it goes.
  hides: ['addsColors', 'takesLoneGems'],
  spreads: ['reachesFar', 'favoursASide', 'addsThings', 'takesLoneGems', 'choosesByChance'],
};

const group: Answers<Group> = { blocker: [], from: [], to: [], layers: [], colors: [], opensBy: ['reachesFar'] };

type KeysOfEach<Union> = Union extends unknown ? keyof Union : never;
type ActionKeys = {
  readonly [Key in KeysOfEach<RowAction>]: Key extends 'leave' | 'put' ? readonly string[] : unknown;
};

/** Things act in reading order. */
const PLACING: Answer = ['favoursASide', 'addsThings', 'addsColors', 'takesLoneGems'];

const action: Answers<ActionKeys, Rules> = {
  leave: (things, rules) => [
    ...PLACING,
    ...when(things.length > 1 || thingIn(rules, things[0]).kind === 'random', 'reachesFar', 'choosesByChance'),
  ],
  put: (things) => [...PLACING, 'reachesFar', ...when(things.length > 1, 'choosesByChance')],
  count: (count) => when(count !== 'all', 'choosesByChance'),
  within: [],
  fire: ['favoursASide', 'takesLoneGems'],
};

/** The kinds of tile that can appear. */
const tile: Answers<Record<Thing['kind'] | 'countdown', true>, Plan> = {
  ...{ hole: [], empty: [], gem: [], blocker: [], ingredient: [], litBomb: [] },
  ...{ cover: [], coat: [], jelly: [], paint: [] },
  random: (_, plan) =>
    when(
      plan.cells.some(({ tile }) => tile.kind === 'random'),
      'dealsByChance',
    ),
  // A reward goes leftmost on a tie, and counts its colour twice, so six reds can collect seven.
  special: ['favoursASide', 'takesLoneGems'],
  // Every move ticks them all.
  countdown: ['reachesFar'],
};

const goal: Record<Goal['type'], Answer> = {
  ...{ collect: [], score: [], clear: [], jelly: [], ingredients: [], break: [], destroy: [] },
  ...{ fire: [], combo: [], defuse: [], paint: [] },
  custom: ['reachesFar', 'favoursASide'],
};

interface AnswerTables {
  readonly level: typeof level;
  readonly rules: typeof rules;
  readonly shape: typeof shape;
  readonly special: typeof special;
  readonly area: typeof area;
  readonly blocker: typeof blocker;
  readonly group: typeof group;
  readonly action: typeof action;
  readonly tile: typeof tile;
  readonly goal: typeof goal;
}

export const ANSWERS: AnswerTables = { level, rules, shape, special, area, blocker, group, action, tile, goal };

export type TableName = keyof AnswerTables;
/** A key of a table, such as `blocker.spreads`. */
export type RuleKey = { [Name in TableName]: `${Name}.${keyof AnswerTables[Name] & string}` }[TableName];
