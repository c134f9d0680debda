// Reads the state that a machine has loaded, for people.
import { cellOf } from '../../compile/cells.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import type { Position } from '../../level/position.js';
import { COLORS, type Layered, makeTile, type Tile, tileOfBlocker } from '../../level/tile.js';
import type { Machine } from '../machine.js';

function layeredAt({ tables, bench }: Machine, cell: number, isCover: boolean): Layered | null {
  const row = tables.rows.find(({ place, plane }) => (place === 'cover') === isCover && bench.has(plane, cell));
  return row ? { name: row.name, layers: 1 + bench.numberAt(row.layersAt, row.layerPlanes, cell) } : null;
}

export function tileAt(machine: Machine, at: Position): Tile {
  const { tables, bench } = machine;
  const cell = cellOf(at);
  const has = (setting: Setting): boolean => bench.has(tables.get(setting), cell);
  const isColored = bench.has(Plane.Colored, cell) || has(Setting.Veiled);
  const color = isColored ? COLORS[bench.numberAt(Plane.Color0, 3, cell)] : null;
  if (bench.has(Plane.Special, cell)) {
    const special = tables.kinds[bench.numberAt(Plane.Kind0, tables.get(Setting.KindPlanes), cell)];
    return { kind: 'special', special, color };
  }
  if (color && has(Setting.Countdowns)) {
    const countdown = bench.numberAt(tables.get(Setting.Countdowns) + 1, tables.get(Setting.CountdownPlanes), cell);
    return { kind: 'gem', color, countdown };
  }
  if (color) return { kind: 'gem', color };
  if (has(Setting.Ingredients)) return { kind: 'ingredient' };
  if (has(Setting.LitBombs)) return { kind: 'litBomb' };
  const blocker = layeredAt(machine, cell, false);
  if (blocker) return tileOfBlocker(blocker.name, blocker.layers);
  return { kind: bench.has(Plane.Cells, cell) ? 'empty' : 'hole' };
}

/** What lies over and under a cell. */
export function layersAt(machine: Machine, at: Position): { cover: Layered | null; jelly: number; painted: boolean } {
  const { tables, bench } = machine;
  const cell = cellOf(at);
  return {
    cover: layeredAt(machine, cell, true),
    jelly: bench.numberAt(tables.get(Setting.Jelly), tables.get(Setting.JellyPlanes), cell),
    painted: bench.has(tables.get(Setting.Paint), cell),
  };
}

export function describeRows(machine: Machine): string[] {
  const { board, rules } = machine.level;
  return board.map((cells, row) =>
    cells.map((_, column) => makeTile(tileAt(machine, { row, column }), rules.effects, rules.blockers)).join(' '),
  );
}
