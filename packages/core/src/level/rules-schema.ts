import { PRESETS } from '../rules/standard.js';
import { PLACES } from '../rules/tables.js';
import { LIMITS } from './level.js';
import { either, flag, list, names, nothing, number, object, table, text, whole } from './schema-parts.js';
import { COLORS } from './tile.js';

export const WAYS_TO_HIT = ['run', 'beside', 'blast'] as const;

const MAX_POINTS = 100_000;
const MAX_PICTURE_SIDE = 2 * LIMITS.boardSide - 1;

const picture = list(text, 1, MAX_PICTURE_SIDE);
const points = whole(0, MAX_POINTS);
const runLength = whole(2, LIMITS.boardSide);
export const color = names(COLORS);
export const pair = list(text, 2, 2);
export const preset = names(PRESETS);

const area = object(
  {},
  {
    rows: whole(1, MAX_PICTURE_SIDE),
    columns: whole(1, MAX_PICTURE_SIDE),
    cells: picture,
    color: names(['commonest', 'own']),
    board: flag,
    seeks: whole(1, 9),
    carries: either(flag, text),
  },
);

const shape = object(
  { priority: number, reward: either(text, nothing) },
  { run: runLength, runs: whole(1, 100), cells: picture },
);

const things = either(text, list(text, 1, LIMITS.things));
const action = object(
  {},
  {
    leave: things,
    put: things,
    count: either(whole(1, 9), names(['all'])),
    within: whole(0),
    fire: area,
  },
);
const actions = either(list(action, 0, LIMITS.actions), nothing);

export const opener = object(
  { type: names(['collect', 'break', 'destroy', 'fire', 'defuse']) },
  { color, blocker: text, special: text },
);

const special = object({}, { symbol: text, area, colorless: flag, passive: flag, onBreak: actions });

const blocker = object(
  {},
  {
    symbol: text,
    place: names(PLACES),
    hitBy: list(names(WAYS_TO_HIT), 0, WAYS_TO_HIT.length),
    spreads: either(text, nothing),
    stopsLasers: flag,
    color: either(color, nothing),
    hides: flag,
    endless: flag,
    opensBy: either(opener, nothing),
    patience: whole(1, LIMITS.patience),
    onHit: actions,
    onBreak: actions,
    onIdle: actions,
  },
);

const tables = {
  shapes: table(either(shape, nothing)),
  effects: table(special),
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
    catalogue: either(text, list(text, 0, LIMITS.customBlockers)),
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
