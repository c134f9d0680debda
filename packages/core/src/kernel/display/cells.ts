// Reads the state that a runner has loaded, for people.
import { cellOf } from '../../compile/cells.js';
import type { RowLayout } from '../../compile/tables.js';
import { isLoose } from '../../engine/cells.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import type { Position } from '../../level/position.js';
import { COLORS, type Layered, makeTile, type Tile } from '../../level/tile.js';
import type { LevelRunner } from '../level-runner.js';

/** The layers that a row has in a cell, or 0. `side` is 1 for an edge that lies below it. */
export function layersIn({ memory }: LevelRunner, row: RowLayout, cell: number, side = 0): number {
  if (!memory.has(row.plane + side, cell)) return 0;
  return 1 + memory.numberAt(row.layersAt + side * row.layerPlanes, row.layerPlanes, cell);
}

/** What a cell holds of the rows of some places, from the bottom up. */
export function layeredAt(runner: LevelRunner, at: Position, ...places: RowLayout['place'][]): Layered[] {
  const found: Layered[] = [];
  for (const row of runner.tables.rows) {
    const layers = places.includes(row.place) ? layersIn(runner, row, cellOf(at)) : 0;
    if (layers > 0) found.push({ name: row.name, layers });
  }
  return found;
}

export function tileAt(runner: LevelRunner, at: Position): Tile {
  const { tables, memory } = runner;
  const cell = cellOf(at);
  const has = (setting: Setting): boolean => memory.has(tables.get(setting), cell);
  const isColored = memory.has(Plane.Colored, cell) || has(Setting.Veiled);
  const color = isColored ? COLORS[memory.numberAt(Plane.Color0, 3, cell)] : null;
  if (memory.has(Plane.Special, cell)) {
    const special = tables.kinds[memory.numberAt(Plane.Kind0, tables.get(Setting.KindPlanes), cell)];
    return { kind: 'special', special, color };
  }
  if (color && has(Setting.Countdowns)) {
    const countdown = memory.numberAt(tables.get(Setting.Countdowns) + 1, tables.get(Setting.CountdownPlanes), cell);
    return { kind: 'gem', color, countdown };
  }
  if (color) return { kind: 'gem', color };
  if (has(Setting.Ingredients)) return { kind: 'ingredient' };
  if (has(Setting.LitBombs)) return { kind: 'litBomb' };
  const [blocker] = layeredAt(runner, at, 'fixed', 'loose');
  if (blocker) return { kind: 'blocker', blocker: blocker.name, layers: blocker.layers };
  return { kind: memory.has(Plane.Cells, cell) ? 'empty' : 'hole' };
}

/** On the JavaScript build. */
export const isLooseAt = (at: Position): boolean => isLoose(cellOf(at));

/** What lies over and under a cell. */
export function layersAt(runner: LevelRunner, at: Position): { covers: Layered[]; jelly: number; painted: boolean } {
  const { tables, memory } = runner;
  const cell = cellOf(at);
  return {
    covers: layeredAt(runner, at, 'cover'),
    jelly: memory.numberAt(tables.get(Setting.Jelly), tables.get(Setting.JellyPlanes), cell),
    painted: memory.has(tables.get(Setting.Paint), cell),
  };
}

export function describeRows(runner: LevelRunner): string[] {
  const { board, rules } = runner.level;
  return board.map((cells, row) =>
    cells.map((_, column) => makeTile(tileAt(runner, { row, column }), rules.effects, rules.blockers)).join(' '),
  );
}
