import { PRESETS } from '../rules/standard.js';
import { LEVEL_VERSION, LIMITS } from './level.js';
import {
  type Accepted,
  anything,
  either,
  flag,
  list,
  names,
  nothing,
  number,
  object,
  open,
  type Schema,
  table,
  text,
  whole,
} from './schema-parts.js';
import { COLORS } from './tile.js';

export const WAYS_TO_HIT = ['run', 'beside', 'blast'] as const;

const MAX_POINTS = 100_000;
const MAX_PICTURE_SIDE = 2 * LIMITS.boardSide - 1;

const row = either(text, number, list(either(text, number)));
const grid = either(text, list(row));
const picture = list(text, 1, MAX_PICTURE_SIDE);
const color = names(COLORS);
const points = whole(0, MAX_POINTS);
const runLength = whole(2, LIMITS.boardSide);
const moveCount = whole(0, LIMITS.moves);
const count = whole(0, 1e9);
const pair = list(text, 2, 2);
/** A list, or its entries in one text. */
const entries = (most: number): Schema<string | string[]> => either(text, list(text, 0, most));
const cells = entries(LIMITS.listedCells);
const preset = names(PRESETS);
const endlessSource = names(['random', 'none']);

const area = object(
  {},
  {
    rows: whole(1, MAX_PICTURE_SIDE),
    columns: whole(1, MAX_PICTURE_SIDE),
    cells: picture,
    color: names(['commonest', 'own']),
    board: flag,
    seeks: whole(1, 9),
    carries: flag,
  },
);

const shape = object(
  { priority: number, reward: either(text, nothing) },
  { run: runLength, runs: whole(1, 100), cells: picture },
);

const blocker = object(
  {},
  {
    symbol: text,
    place: names(['fixed', 'loose', 'cover']),
    hitBy: list(names(WAYS_TO_HIT), 0, WAYS_TO_HIT.length),
    spreads: either(text, nothing),
    stopsLasers: flag,
    color: either(color, nothing),
    hides: flag,
  },
);

const spawner = object(
  { piece: text },
  {
    at: cells,
    every: whole(1, LIMITS.moves),
    min: count,
    max: count,
    total: count,
    share: { ...number, minimum: 0, maximum: 1 },
  },
);

const tables = {
  shapes: table(either(shape, nothing)),
  effects: table(object({ area }, { symbol: text })),
  combos: list(object({ pair, area }, {}), 0, 200),
  scoring: object(
    {},
    {
      runs: list(points, 1, LIMITS.boardSide),
      blasted: points,
      cleared: points,
      multipliers: list(whole(0, 1000), 1, LIMITS.maxCascades),
      spareMove: points,
    },
  ),
  blockers: table(blocker),
};

export const tablesSchema = object({}, tables);

export const rulesSchema = object(
  {},
  {
    preset,
    specials: flag,
    diagonalSlide: flag,
    swapIntoEmpty: flag,
    freeSwaps: flag,
    shuffle: flag,
    minRun: runLength,
    maxCascades: whole(1, LIMITS.maxCascades),
    tapToFire: flag,
    rainbowHitsBeside: flag,
    blastsHitBareJelly: flag,
    finale: flag,
    doubleBombs: flag,
    fallPastHoles: flag,
    ...tables,
  },
);

export const queuesSchema = object(
  { queues: list(row) },
  // biome-ignore lint/suspicious/noThenProperty: the file format's key; it never holds a function
  { then: endlessSource, visible: whole(0, LIMITS.queueLength) },
);

export const goalSchemas = {
  collect: object({ type: names(['collect']), color, count }, {}),
  score: object({ type: names(['score']), count: whole(0) }, {}),
  clear: object({ type: names(['clear']) }, { color }),
  jelly: object({ type: names(['jelly']) }, { count }),
  crates: object({ type: names(['crates']) }, { count }),
  ingredients: object({ type: names(['ingredients']) }, { count }),
};

/** A plugin's goal of the same name comes before these, since it may be older than they are. */
export const modernGoalSchemas = {
  break: object({ type: names(['break']), blocker: text }, { count }),
  fire: object({ type: names(['fire']), special: text, count }, {}),
  combo: object({ type: names(['combo']), pair, count }, {}),
  defuse: object({ type: names(['defuse']), count }, {}),
  paint: object({ type: names(['paint']) }, {}),
};

/** Goals and refill objects pass loosely here, since a plugin may define them; their readers check the rest. */
export const levelSchema = object(
  { board: grid },
  {
    $schema: text,
    version: whole(LEVEL_VERSION, LEVEL_VERSION),
    name: either({ ...text, maxLength: LIMITS.nameLength }, number),
    moves: moveCount,
    colors: either(whole(1, COLORS.length), table({ ...number, minimum: 0, maximum: 1e9 }, color)),
    reserveColors: list(color, 1, COLORS.length),
    seed: whole(Number.MIN_SAFE_INTEGER),
    rules: either(preset, rulesSchema),
    reseed: flag,
    stars: list(whole(0), 0, 10),
    par: moveCount,
    refill: either(endlessSource, table(anything)),
    jelly: grid,
    locks: grid,
    covers: table(grid),
    paint: grid,
    sources: cells,
    exits: cells,
    portals: entries(LIMITS.portals),
    walls: entries(LIMITS.walls),
    belts: list(list(text, 1, LIMITS.listedCells), 0, LIMITS.belts),
    spawners: list(spawner, 0, LIMITS.spawners),
    goals: list(open(object({ type: text }, {})), 0, LIMITS.goals),
    plugins: list(text, 0, 32),
    meta: anything,
  },
);

export type CheckedLevel = Accepted<typeof levelSchema>;
export type CheckedGrid = Accepted<typeof grid>;
export type CheckedRow = Accepted<typeof row>;
