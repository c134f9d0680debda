import * as z from 'zod/mini';
import { PRESETS } from '../rules/standard.js';
import { LEVEL_VERSION, LIMITS } from './level.js';
import { COLORS } from './tile.js';

const whole = (min: number, max: number): z.ZodMiniInt => z.int().check(z.gte(min), z.lte(max));
const list = <Item extends z.ZodMiniType>(item: Item, min: number, max: number): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(min), z.maxLength(max));

const MAX_POINTS = 100_000;
const MAX_PICTURE_SIDE = 2 * LIMITS.boardSide - 1;

const flag = z.optional(z.boolean());
const cell = z.union([z.string(), z.number()]);
const row = z.union([z.string(), z.number(), z.array(cell)]);
const grid = z.union([z.string(), z.array(row)]);
const picture = list(z.string(), 1, MAX_PICTURE_SIDE);
const color = z.enum(COLORS);

const area = z.strictObject({
  rows: z.optional(whole(1, MAX_PICTURE_SIDE)),
  columns: z.optional(whole(1, MAX_PICTURE_SIDE)),
  cells: z.optional(picture),
  color: z.optional(z.enum(['commonest', 'own'])),
  board: flag,
});

const shape = z.strictObject({
  run: z.optional(whole(2, LIMITS.boardSide)),
  runs: z.optional(whole(1, 100)),
  cells: z.optional(picture),
  priority: z.number(),
  reward: z.nullable(z.string()),
});

const tables = {
  shapes: z.optional(z.record(z.string(), z.nullable(shape))),
  effects: z.optional(z.record(z.string(), z.strictObject({ symbol: z.optional(z.string()), area }))),
  combos: z.optional(list(z.strictObject({ pair: list(z.string(), 2, 2), area }), 0, 200)),
  scoring: z.optional(
    z.strictObject({
      runs: z.optional(list(whole(0, MAX_POINTS), 1, LIMITS.boardSide)),
      blasted: z.optional(whole(0, MAX_POINTS)),
      cleared: z.optional(whole(0, MAX_POINTS)),
      multipliers: z.optional(list(whole(0, 1000), 1, LIMITS.maxCascades)),
    }),
  ),
};

export const tablesSchema = z.strictObject(tables);

const rules = z.strictObject({
  preset: z.optional(z.enum(PRESETS)),
  specials: flag,
  diagonalSlide: flag,
  swapIntoEmpty: flag,
  freeSwaps: flag,
  shuffle: flag,
  minRun: z.optional(whole(2, LIMITS.boardSide)),
  maxCascades: z.optional(whole(1, LIMITS.maxCascades)),
  ...tables,
});

const endlessSource = z.enum(['random', 'none']);

export const queuesSchema = z.strictObject({
  queues: z.array(row),
  // biome-ignore lint/suspicious/noThenProperty: the file format's key; it never holds a function
  then: z.optional(endlessSource),
  visible: z.optional(whole(0, LIMITS.queueLength)),
});

export const goalSchemas = {
  collect: z.strictObject({ type: z.literal('collect'), color, count: whole(0, 1_000_000_000) }),
  score: z.strictObject({ type: z.literal('score'), count: whole(0, Number.MAX_SAFE_INTEGER) }),
  clear: z.strictObject({ type: z.literal('clear'), color: z.optional(color) }),
  jelly: z.strictObject({ type: z.literal('jelly') }),
  crates: z.strictObject({ type: z.literal('crates') }),
  ingredients: z.strictObject({ type: z.literal('ingredients') }),
};

/** Goals and refill objects pass loosely here, since a plugin may define them; their readers check the rest. */
export const levelSchema = z.strictObject({
  $schema: z.optional(z.string()),
  version: z.optional(whole(LEVEL_VERSION, LEVEL_VERSION)),
  name: z.optional(z.union([z.string().check(z.maxLength(LIMITS.nameLength)), z.number()])),
  moves: z.optional(whole(0, LIMITS.moves)),
  colors: z.optional(
    z.union([whole(1, COLORS.length), z.partialRecord(color, z.number().check(z.gte(0), z.lte(1e9)))]),
  ),
  seed: z.optional(z.int()),
  rules: z.optional(z.union([z.enum(PRESETS), rules])),
  reseed: flag,
  stars: z.optional(list(whole(0, Number.MAX_SAFE_INTEGER), 0, 10)),
  par: z.optional(whole(0, LIMITS.moves)),
  refill: z.optional(z.union([endlessSource, z.looseObject({})])),
  board: grid,
  jelly: z.optional(grid),
  locks: z.optional(grid),
  goals: z.optional(list(z.looseObject({ type: z.string() }), 0, LIMITS.goals)),
  plugins: z.optional(list(z.string(), 0, 32)),
  meta: z.optional(z.unknown()),
});

export type CheckedLevel = z.infer<typeof levelSchema>;
export type CheckedGrid = z.infer<typeof grid>;
export type CheckedRow = z.infer<typeof row>;
