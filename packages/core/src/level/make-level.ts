import { modernTables, type Preset, presetSwitches } from '../rules/standard.js';
import type { Blockers, Rules, Switches, TableChanges } from '../rules/tables.js';
import { type Goal, type Grid, LEVEL_VERSION, type Level, type Spawner } from './level.js';
import { DEFAULT_COLOR_COUNT } from './parse-level.js';
import { makeMove, makePosition, type Position } from './position.js';
import { pluginTables } from './read-rules.js';
import { requireParsed } from './require-parsed.js';
import { COLORS, type Color } from './tile.js';
import { withoutUndefined } from './validate.js';

/** A level as clean file data: plain JSON, with defaults left out. */
export interface LevelFile {
  version?: number;
  name?: string;
  plugins?: string[];
  moves?: number;
  colors?: number | Partial<Record<Color, number>>;
  reserveColors?: Color[];
  seed?: number;
  reseed?: boolean;
  stars?: number[];
  par?: number;
  rules?: Preset | ({ preset?: Preset } & Partial<Switches> & TableChanges);
  refill?:
    | 'random'
    | 'none'
    | { queues: string[]; then?: 'random' | 'none'; visible?: number }
    | { source: string; [option: string]: unknown };
  board: string[];
  jelly?: string[];
  locks?: string[];
  covers?: Record<string, string[]>;
  paint?: string[];
  sources?: string[];
  exits?: string[];
  portals?: string[];
  walls?: string[];
  belts?: string[][];
  spawners?: {
    piece: string;
    at?: string[];
    every?: number;
    min?: number;
    max?: number;
    total?: number;
    share?: number;
  }[];
  goals?: { type: string; [option: string]: unknown }[];
  meta?: unknown;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const ifAny = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
const tableIfAny = <Table>(entries: unknown[][]): Table | undefined => ifAny(entries) && Object.fromEntries(entries);

/** The entries of `changed` that differ from `base`, with null for those it dropped. */
function changesFrom<Table extends object>(base: Table, changed: Table): Table | undefined {
  const keys = Object.keys({ ...base, ...changed }) as (keyof Table)[];
  const entries = keys.filter((key) => !same(base[key], changed[key])).map((key) => [key, changed[key] ?? null]);
  return tableIfAny(entries);
}

/** Rules do not record their preset, but tables only grow at the end, so the modern ones are known by how they start. */
function presetOf({ effects, combos, blockers, specials }: Rules): Preset {
  const startsWith = (all: readonly unknown[], first: readonly unknown[]): boolean =>
    same(all.slice(0, first.length), first);
  const symbols = (table: Rules['effects'] | Blockers): string[] =>
    Object.entries(table).map(([name, { symbol }]) => `${name} ${symbol}`);
  const isModern =
    startsWith(combos, modernTables.combos) &&
    startsWith(symbols(effects), symbols(modernTables.effects)) &&
    startsWith(symbols(blockers), symbols(modernTables.blockers));
  return isModern ? 'modern' : specials ? 'classic' : 'plain';
}

function blockerChanges(base: Blockers, changed: Blockers): TableChanges['blockers'] {
  const rows = Object.entries(changed).flatMap(([name, row]) => {
    // A flag is turned off by false, since null would leave it as it was.
    const flags = { stopsLasers: false, hides: false };
    const change = changesFrom({ ...flags, ...base[name] }, { ...flags, ...row });
    return change ? [[name, change]] : [];
  });
  return tableIfAny(rows);
}

function makeRules({ rules, refill, plugins }: Level): LevelFile['rules'] {
  const { shapes, effects, combos, scoring, blockers, ...switches } = rules;
  const preset = presetOf(rules);
  const base = pluginTables(preset, plugins);
  const changes = withoutUndefined({
    ...changesFrom(presetSwitches(preset, refill.source === 'random'), switches),
    effects: changesFrom(base.effects, effects),
    shapes: changesFrom(base.shapes, shapes),
    combos: ifAny(combos.slice(base.combos.length)),
    scoring: changesFrom(base.scoring, scoring),
    blockers: blockerChanges(base.blockers, blockers),
  });
  return Object.keys(changes).length > 0 ? { preset, ...changes } : preset;
}

function makeColors(weights: readonly number[]): LevelFile['colors'] {
  const count = weights.filter((weight) => weight > 0).length;
  if (weights.every((weight, index) => weight === Number(index < count)))
    return count === DEFAULT_COLOR_COUNT ? undefined : count;
  return Object.fromEntries(COLORS.flatMap((color, index) => (weights[index] > 0 ? [[color, weights[index]]] : [])));
}

function makeRefill({ queues, visible, source }: Level['refill']): LevelFile['refill'] {
  if (typeof source === 'object') return { source: source.name, ...source.options };
  if (queues.length === 0) return source === 'random' ? undefined : source;
  const rows = queues.map((cells) => cells.join(cells.some((cell) => cell.length > 1) ? ' ' : ''));
  // biome-ignore lint/suspicious/noThenProperty: the file format's key; it never holds a function
  return withoutUndefined({ queues: rows, then: source, visible: visible || undefined });
}

const makeLayer = (layer: Grid<number> | null): string[] | undefined => layer?.map((row) => row.join(''));

const makeCells = (cells: readonly Position[] | null): string[] | undefined => cells?.map(makePosition);

function makeSpawner({
  piece,
  at,
  every,
  min,
  max,
  total,
  share,
}: Spawner): NonNullable<LevelFile['spawners']>[number] {
  return withoutUndefined({
    piece,
    at: makeCells(at),
    every: every ?? undefined,
    min: min || undefined,
    max: max ?? undefined,
    total: total ?? undefined,
    share: share || undefined,
  });
}

function makeGoal(goal: Goal): NonNullable<LevelFile['goals']>[number] {
  if (goal.type === 'custom') return { type: goal.name, ...goal.options };
  const isCrates = goal.type === 'break' && goal.blocker === 'crate';
  return isCrates ? withoutUndefined({ type: 'crates', count: goal.count }) : { ...goal };
}

/** The inverse of `parseLevel`. The result can be written to a file or sent to another thread. */
export function makeLevel(level: Level): LevelFile {
  requireParsed(level);
  const { lock, ...others } = level.covers;
  const hasSingleLocks = lock?.flat().every((layers) => layers < 2);
  return withoutUndefined({
    version: LEVEL_VERSION,
    name: level.name || undefined,
    plugins: ifAny(level.plugins.map(({ name }) => name)),
    moves: level.moves ?? undefined,
    colors: makeColors(level.colors),
    reserveColors: level.reserveColors?.slice(),
    seed: level.seed ?? undefined,
    reseed: level.reseed || undefined,
    stars: ifAny([...level.stars]),
    par: level.par ?? undefined,
    rules: makeRules(level),
    refill: makeRefill(level.refill),
    board: level.board.map((row) => row.join(' ')),
    jelly: makeLayer(level.jelly),
    locks: hasSingleLocks ? makeLayer(lock) : undefined,
    covers: tableIfAny<LevelFile['covers']>(
      Object.entries(hasSingleLocks ? others : level.covers).map(([name, grid]) => [name, makeLayer(grid)]),
    ),
    paint: makeLayer(level.paint),
    sources: makeCells(level.sources),
    exits: makeCells(level.exits),
    portals: ifAny(level.portals.map(makeMove)),
    walls: ifAny(level.walls.map(makeMove)),
    belts: ifAny(level.belts.map((belt) => belt.map(makePosition))),
    spawners: ifAny(level.spawners.map(makeSpawner)),
    goals: ifAny(level.goals.map(makeGoal)),
    meta: level.meta,
  });
}
