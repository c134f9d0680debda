import type { Opener } from '../rules/tables.js';
import { type Edge, type Goal, type Grid, type Group, LEVEL_VERSION, type Level, type Spawner } from './level.js';
import { ifAny, makeRules, tableIfAny, type WrittenRules } from './make-rules.js';
import { DEFAULT_COLOR_COUNT } from './parse-level.js';
import { makeMove, makePosition, type Position } from './position.js';
import { requireParsed } from './require-parsed.js';
import { isOneCell } from './rows.js';
import { COLORS, type Color, makeLayered } from './tile.js';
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
  rules?: WrittenRules;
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
  groups?: { blocker: string; at: string; layers?: number; colors?: Color[]; opensBy?: Opener }[];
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

function makeColors(weights: readonly number[]): LevelFile['colors'] {
  const count = weights.filter((weight) => weight > 0).length;
  if (weights.every((weight, index) => weight === Number(index < count)))
    return count === DEFAULT_COLOR_COUNT ? undefined : count;
  return Object.fromEntries(COLORS.flatMap((color, index) => (weights[index] > 0 ? [[color, weights[index]]] : [])));
}

function makeRefill({ refill: { queues, visible, source }, rules }: Level): LevelFile['refill'] {
  if (typeof source === 'object') return { source: source.name, ...source.options };
  if (queues.length === 0) return source === 'random' ? undefined : source;
  const needsSpaces = (cells: readonly string[]): boolean =>
    cells.some((cell) => cell.length > 1) ||
    isOneCell(cells.join(''), { specials: rules.effects, blockers: rules.blockers });
  const rows = queues.map((cells) => cells.join(needsSpaces(cells) ? ' ' : ''));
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

/** An edge as `walls` lists it, such as `c3-d3=fence2`. */
export const makeEdge = (edge: Edge): string => `${makeMove(edge)}=${makeLayered(edge.blocker, edge.layers)}`;

function makeGroup({ blocker, from, to, layers, colors, opensBy }: Group): NonNullable<LevelFile['groups']>[number] {
  return withoutUndefined({
    blocker,
    at: `${makePosition(from)}:${makePosition(to)}`,
    layers: colors ? undefined : layers,
    colors: colors?.slice(),
    opensBy: opensBy ?? undefined,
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
    refill: makeRefill(level),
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
    walls: ifAny([...level.walls.map(makeMove), ...level.edges.map(makeEdge)]),
    belts: ifAny(level.belts.map((belt) => belt.map(makePosition))),
    groups: ifAny(level.groups.map(makeGroup)),
    spawners: ifAny(level.spawners.map(makeSpawner)),
    goals: ifAny(level.goals.map(makeGoal)),
    meta: level.meta,
  });
}
