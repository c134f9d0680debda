// Writes a level's rules as the changes from its preset and plugins. Rows from the catalogue are written out in full.
import { type Preset, presetSwitches, presetTables } from '../rules/standard.js';
import type {
  BlockerRow,
  Blockers,
  RowAction,
  Rules,
  Special,
  Switches,
  TableChanges,
  WrittenActions,
} from '../rules/tables.js';
import { TRIGGERS } from '../rules/tables.js';
import type { Level } from './level.js';
import { pluginTables } from './read-rules.js';
import { withoutUndefined } from './validate.js';

export type WrittenRules = Preset | ({ preset?: Preset; catalogue?: string[] } & Partial<Switches> & TableChanges);

const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

export const ifAny = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
export const tableIfAny = <Table>(entries: unknown[][]): Table | undefined =>
  ifAny(entries) && Object.fromEntries(entries);

/** The entries of `changed` that differ from `base`, with null for those it dropped. */
function changesFrom<Table extends object>(base: Table, changed: Table): Table | undefined {
  const keys = Object.keys({ ...base, ...changed }) as (keyof Table)[];
  const entries = keys.filter((key) => !same(base[key], changed[key])).map((key) => [key, changed[key] ?? null]);
  return tableIfAny(entries);
}

/** Rules do not record their preset, but tables only grow at the end, so a preset's are known by how they start. */
function presetOf({ effects, combos, blockers, specials }: Rules): Preset {
  const startsWith = (all: readonly unknown[], first: readonly unknown[]): boolean =>
    first.every((entry, index) => same(entry, all[index]));
  const symbols = (table: Rules['effects'] | Blockers): string[] =>
    Object.entries(table).map(([name, { symbol }]) => `${name} ${symbol}`);
  const begins = (preset: Preset): boolean => {
    const tables = presetTables(preset);
    return (
      startsWith(combos, tables.combos) &&
      startsWith(symbols(effects), symbols(tables.effects)) &&
      startsWith(symbols(blockers), symbols(tables.blockers))
    );
  };
  return (['modern', 'powerups'] as const).find(begins) ?? (specials ? 'classic' : 'plain');
}

function makeAction(action: RowAction): WrittenActions[number] {
  if ('leave' in action && action.leave.length === 1) return { leave: action.leave[0] };
  return 'put' in action && action.put.length === 1 ? { ...action, put: action.put[0] } : action;
}

/** These are turned off by their defaults, since null would leave them as they were. */
const DEFAULTS = { stopsLasers: false, hides: false, endless: false, patience: 1, colorless: false, passive: false };

function rowChanges<Row extends BlockerRow | Special, Changes>(
  base: Readonly<Record<string, Row>>,
  changed: Readonly<Record<string, Row>>,
): Changes | undefined {
  const rows = Object.entries(changed).flatMap(([name, row]) => {
    const change = row !== base[name] && changesFrom({ ...DEFAULTS, ...base[name] }, { ...DEFAULTS, ...row });
    if (!change) return [];
    const actions = TRIGGERS.map((key) => [key, (change as BlockerRow)[key]?.map(makeAction)]).filter(
      ([, list]) => list,
    );
    // The row's own order of keys reads best.
    const keys = Object.keys({ ...row, ...change }).filter((key) => key in change) as (keyof Row)[];
    return [[name, Object.fromEntries([...keys.map((key) => [key, change[key]]), ...actions])]];
  });
  return tableIfAny(rows);
}

export function makeRules({ rules, refill, plugins }: Level): WrittenRules {
  const { shapes, effects, combos, scoring, blockers, ...switches } = rules;
  const preset = presetOf(rules);
  const base = pluginTables(preset, plugins);
  const changes = withoutUndefined({
    ...changesFrom(presetSwitches(preset, refill.source === 'random'), switches),
    effects: rowChanges<Special, TableChanges['effects']>(base.effects, effects),
    shapes: changesFrom(base.shapes, shapes),
    combos: ifAny(combos.slice(base.combos.length)),
    scoring: changesFrom(base.scoring, scoring),
    blockers: rowChanges<BlockerRow, TableChanges['blockers']>(base.blockers, blockers),
  });
  return Object.keys(changes).length > 0 ? { preset, ...changes } : preset;
}
