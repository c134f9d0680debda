import { type Preset, presetSwitches } from '../rules/standard.js';
import type { Switches, TableChanges } from '../rules/tables.js';
import { type Grid, LEVEL_VERSION, type Level } from './level.js';
import { DEFAULT_COLOR_COUNT } from './parse-level.js';
import { pluginTables } from './read-rules.js';
import { COLORS, type Color } from './tile.js';

/** A level as clean file data: plain JSON, with defaults left out. */
export interface LevelFile {
  version?: number;
  name?: string;
  plugins?: string[];
  moves?: number;
  colors?: number | Partial<Record<Color, number>>;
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
  goals?: { type: string; [option: string]: unknown }[];
  meta?: unknown;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function withoutUndefined<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}

/** The entries of `changed` that differ from `base`, with null for those it dropped. */
function changesFrom<Table extends object>(base: Table, changed: Table): Table | undefined {
  const keys = Object.keys({ ...base, ...changed }) as (keyof Table)[];
  const entries = keys.filter((key) => !same(base[key], changed[key])).map((key) => [key, changed[key] ?? null]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function makeRules({ rules, refill, plugins }: Level): LevelFile['rules'] {
  const { shapes, effects, combos, scoring, ...switches } = rules;
  const preset = rules.specials ? 'classic' : 'plain';
  const base = pluginTables(plugins);
  const changes = withoutUndefined({
    ...changesFrom(presetSwitches(preset, refill.source === 'random'), switches),
    effects: changesFrom(base.effects, effects),
    shapes: changesFrom(base.shapes, shapes),
    combos: combos.length > base.combos.length ? combos.slice(base.combos.length) : undefined,
    scoring: changesFrom(base.scoring, scoring),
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

/** The inverse of `parseLevel`. The result can be written to a file or sent to another thread. */
export function makeLevel(level: Level): LevelFile {
  const goals = level.goals.map((goal) =>
    goal.type === 'custom' ? { type: goal.name, ...goal.options } : { ...goal },
  );
  return withoutUndefined({
    version: LEVEL_VERSION,
    name: level.name || undefined,
    plugins: level.plugins.length > 0 ? level.plugins.map(({ name }) => name) : undefined,
    moves: level.moves ?? undefined,
    colors: makeColors(level.colors),
    seed: level.seed || undefined,
    reseed: level.reseed || undefined,
    stars: level.stars.length > 0 ? [...level.stars] : undefined,
    par: level.par ?? undefined,
    rules: makeRules(level),
    refill: makeRefill(level.refill),
    board: level.board.map((row) => row.join(' ')),
    jelly: makeLayer(level.jelly),
    locks: makeLayer(level.locks),
    goals: goals.length > 0 ? goals : undefined,
    meta: level.meta,
  });
}
