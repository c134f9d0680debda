// A level for a game engine to load: no cell to parse, no rule to look up, and only lists and objects of fixed shape.
import { stackAt } from '../level/drawing.js';
import { flowOf } from '../level/flow.js';
import { positionsOf, valueAt } from '../level/grid.js';
import type { Goal, Level } from '../level/level.js';
import type { Position } from '../level/position.js';
import { parseThing } from '../level/thing.js';
import { COLORS } from '../level/tile.js';
import { RULES_VERSION } from '../rules/standard.js';
import { type Area, type Opener, type RowAction, type Rules, TRIGGERS, type Trigger } from '../rules/tables.js';
import type { Data } from './data.js';

const RESOLVED_FORMAT = 'gemfall-resolved';
const RESOLVED_VERSION = 1;

function thingOf(text: string, { effects, blockers }: Rules): Data {
  return { color: null, special: null, countdown: 0, blocker: null, layers: 0, ...parseThing(text, effects, blockers) };
}

function areaOf({ carries, ...area }: Area): Data {
  const standard = { rows: 0, columns: 0, cells: [], color: null, board: false, seeks: 0 };
  return { ...standard, ...area, carries: carries === true ? 'partner' : carries || null };
}

function goalOf(goal: Goal | Opener | null | undefined): Data | null {
  const standard = { color: null, blocker: null, special: null, pair: [], count: null, name: null, options: null };
  return goal ? { ...standard, ...goal } : null;
}

function actionOf(action: RowAction, rules: Rules): Data {
  const standard = { things: [], count: 1, all: false, within: null, area: null };
  if ('fire' in action) return { type: 'fire', ...standard, area: areaOf(action.fire) };
  const things = ('put' in action ? action.put : action.leave).map((text) => thingOf(text, rules));
  if ('leave' in action) return { type: 'leave', ...standard, things };
  const { count = 1, within = null } = action;
  return { type: 'put', ...standard, things, within, ...(count === 'all' ? { all: true, count: 0 } : { count }) };
}

function rulesOf(rules: Rules): Data {
  const { shapes, effects, combos, blockers, ...plain } = rules;
  const actions = (row: Partial<Record<Trigger, readonly RowAction[]>>, trigger: Trigger): Data[] =>
    (row[trigger] ?? []).map((action) => actionOf(action, rules));
  return {
    ...plain,
    shapes: Object.entries(shapes).map(([name, shape]) => ({ name, run: 0, runs: 0, cells: [], ...shape })),
    effects: Object.entries(effects).map(([name, special]) => ({
      ...{ name, passive: false, ...special, colorless: name === 'rainbow' || !!special.colorless },
      ...{ area: areaOf(special.area), onBreak: actions(special, 'onBreak') },
    })),
    combos: combos.map(({ pair, area }) => ({ pair, area: areaOf(area) })),
    blockers: Object.entries(blockers).map(([name, row]) => ({
      ...{ name, symbol: null, spreads: null, color: null, stopsLasers: false, hides: false, endless: false },
      ...{ patience: 1, ...row, opensBy: goalOf(row.opensBy) },
      ...Object.fromEntries(TRIGGERS.map((trigger) => [trigger, actions(row, trigger)])),
    })),
  };
}

function cellsOf(level: Level, sources: readonly Position[], exits: readonly Position[]): Data[] {
  const has = (cells: readonly Position[], { row, column }: Position): boolean =>
    cells.some((cell) => cell.row === row && cell.column === column);
  return positionsOf(level.board).map((at) => ({
    ...at,
    content: thingOf(valueAt(level.board, at) as string, level.rules),
    covers: stackAt(level, at),
    jelly: valueAt(level.jelly, at) ?? 0,
    paint: !!valueAt(level.paint, at),
    source: has(sources, at),
    exit: has(exits, at),
  }));
}

/** The level as JSON that `resolved.schema.json` describes. It is for other programs, and is not read back. */
export function writeResolved(level: Level): string {
  const { chutes, exits } = flowOf(level);
  const { name, width, height, moves, seed, reseed, stars, par, rules, refill, portals, walls, edges } = level;
  const sources = chutes.flatMap(({ cells, hasSource }) => (hasSource ? cells[0] : []));
  const source = typeof refill.source === 'string' ? { name: refill.source, options: null } : refill.source;
  const data = {
    ...{ format: RESOLVED_FORMAT, version: RESOLVED_VERSION, rulesVersion: RULES_VERSION },
    ...{ name, width, height, moves, seed, reseed, stars, par },
    colors: COLORS.map((color, at) => ({ color, weight: level.colors[at] })).filter(({ weight }) => weight > 0),
    reserveColors: level.reserveColors ?? [],
    goals: level.goals.map(goalOf),
    cells: cellsOf(level, sources, exits),
    ...{ portals, walls, edges },
    groups: level.groups.map((group) => ({ ...group, colors: group.colors ?? [], opensBy: goalOf(group.opensBy) })),
    belts: level.belts.map((cells) => ({ cells })),
    spawners: level.spawners.map((each) => ({ ...each, piece: thingOf(each.piece, rules), at: each.at ?? sources })),
    refill: {
      queues: refill.queues.map((queue) => ({ pieces: queue.map((text) => thingOf(text, rules)) })),
      visible: refill.visible,
      source,
    },
    rules: rulesOf(rules),
    plugins: level.plugins.map((plugin) => plugin.name),
    meta: level.meta ?? null,
  };
  return `${JSON.stringify(data, null, 2)}\n`;
}
