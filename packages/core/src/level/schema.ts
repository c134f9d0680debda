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
  table,
  text,
  whole,
} from './schema-parts.js';
import { COLORS } from './tile.js';

const MAX_POINTS = 100_000;
const MAX_PICTURE_SIDE = 2 * LIMITS.boardSide - 1;

const row = either(text, number, list(either(text, number)));
const grid = either(text, list(row));
const picture = list(text, 1, MAX_PICTURE_SIDE);
const color = names(COLORS);
const points = whole(0, MAX_POINTS);
const runLength = whole(2, LIMITS.boardSide);
const moveCount = whole(0, LIMITS.moves);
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
  },
);

const shape = object(
  { priority: number, reward: either(text, nothing) },
  { run: runLength, runs: whole(1, 100), cells: picture },
);

const tables = {
  shapes: table(either(shape, nothing)),
  effects: table(object({ area }, { symbol: text })),
  combos: list(object({ pair: list(text, 2, 2), area }, {}), 0, 200),
  scoring: object(
    {},
    {
      runs: list(points, 1, LIMITS.boardSide),
      blasted: points,
      cleared: points,
      multipliers: list(whole(0, 1000), 1, LIMITS.maxCascades),
    },
  ),
};

export const tablesSchema = object({}, tables);

const rules = object(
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
    ...tables,
  },
);

export const queuesSchema = object(
  { queues: list(row) },
  // biome-ignore lint/suspicious/noThenProperty: the file format's key; it never holds a function
  { then: endlessSource, visible: whole(0, LIMITS.queueLength) },
);

export const goalSchemas = {
  collect: object({ type: names(['collect']), color, count: whole(0, 1e9) }, {}),
  score: object({ type: names(['score']), count: whole(0) }, {}),
  clear: object({ type: names(['clear']) }, { color }),
  jelly: object({ type: names(['jelly']) }, {}),
  crates: object({ type: names(['crates']) }, {}),
  ingredients: object({ type: names(['ingredients']) }, {}),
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
    seed: whole(Number.MIN_SAFE_INTEGER),
    rules: either(preset, rules),
    reseed: flag,
    stars: list(whole(0), 0, 10),
    par: moveCount,
    refill: either(endlessSource, table(anything)),
    jelly: grid,
    locks: grid,
    goals: list(open(object({ type: text }, {})), 0, LIMITS.goals),
    plugins: list(text, 0, 32),
    meta: anything,
  },
);

export type CheckedLevel = Accepted<typeof levelSchema>;
export type CheckedGrid = Accepted<typeof grid>;
export type CheckedRow = Accepted<typeof row>;
