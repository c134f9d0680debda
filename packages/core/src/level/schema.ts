import { LEVEL_VERSION, LIMITS } from './level.js';
import { color, opener, pair, preset, rulesSchema } from './rules-schema.js';
import {
  type Accepted,
  anything,
  either,
  flag,
  list,
  names,
  number,
  object,
  open,
  type Schema,
  table,
  text,
  whole,
} from './schema-parts.js';
import { COLORS } from './tile.js';

const row = either(text, number, list(either(text, number)));
const grid = either(text, list(row));
const moveCount = whole(0, LIMITS.moves);
const count = whole(0, 1e9);
/** A list, or its entries in one text. */
const entries = (most: number): Schema<string | string[]> => either(text, list(text, 0, most));
const cells = entries(LIMITS.listedCells);
const endlessSource = names(['random', 'none']);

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

const group = object(
  { blocker: text, at: text },
  { layers: whole(1, LIMITS.groupLayers), colors: list(color, 1, LIMITS.groupLayers), opensBy: opener },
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
  destroy: object({ type: names(['destroy']), blocker: text }, { count }),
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
    groups: list(group, 0, LIMITS.groups),
    spawners: list(spawner, 0, LIMITS.spawners),
    goals: list(open(object({ type: text }, {})), 0, LIMITS.goals),
    plugins: list(text, 0, 32),
    meta: anything,
  },
);

export type CheckedLevel = Accepted<typeof levelSchema>;
export type CheckedGrid = Accepted<typeof grid>;
export type CheckedRow = Accepted<typeof row>;
