// Reads the state that a runner has loaded, for people.
import { cellOf } from '../../compile/cells.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import type { Position } from '../../level/position.js';
import { COLORS, type Layered, makeTile, type Tile } from '../../level/tile.js';
import type { LevelRunner } from '../level-runner.js';

function layeredAt({ tables, memory }: LevelRunner, cell: number, isCover: boolean): Layered | null {
  const row = tables.rows.find(({ place, plane }) => (place === 'cover') === isCover && memory.has(plane, cell));
  return row ? { name: row.name, layers: 1 + memory.numberAt(row.layersAt, row.layerPlanes, cell) } : null;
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
  const blocker = layeredAt(runner, cell, false);
  if (blocker) return { kind: 'blocker', blocker: blocker.name, layers: blocker.layers };
  return { kind: memory.has(Plane.Cells, cell) ? 'empty' : 'hole' };
}

/** What lies over and under a cell. */
export function layersAt(
  runner: LevelRunner,
  at: Position,
): { cover: Layered | null; jelly: number; painted: boolean } {
  const { tables, memory } = runner;
  const cell = cellOf(at);
  return {
    cover: layeredAt(runner, cell, true),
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
