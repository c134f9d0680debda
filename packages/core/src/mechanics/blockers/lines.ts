// Lines of a blast, in a level where something stops lasers.

import { cellAt, columnOf, has, mark, rowOf } from '../../engine/cells.js';
import { COLUMNS, type int, min, span, word } from '../../engine/lanes.js';
import { clearPlane, include } from '../../engine/planes.js';
import { Cell, Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { exposed } from './reach.js';
import { Place, Row } from './record.js';

function reachAlong(fromX: int, fromY: int, right: int, down: int): void {
  const edges: int = down === 0 ? Plane.StopsRight : Plane.StopsBelow;
  const step = right * Cell.Right + down;
  let y = fromY;
  for (let x = fromX; x >= 0 && x < word(Setting.Width) && y >= 0 && y < word(Setting.Height); x += right) {
    const cell = cellAt(x, y);
    if (has(word(Setting.InRange), cell)) mark(Plane.Reach, cell);
    if (has(Plane.Spare, cell) || x + right < 0 || y + down < 0 || has(edges, min(cell, cell + step))) return;
    y += down;
  }
}

function markStops(): void {
  clearPlane(Plane.Spare);
  clearPlane(Plane.StopsRight);
  clearPlane(Plane.StopsBelow);
  for (let row = word(Setting.Rows); row < word(Setting.EdgesEnd); row += Row.Size) {
    if (word(row + Row.StopsLasers) === 0) continue;
    const place = word(row + Row.Place);
    const stops: int = place < Place.EdgeRight ? Plane.Spare : Plane.StopsRight + place - Place.EdgeRight;
    for (let x: int = 0; x < span(); x += COLUMNS) include(stops, x, exposed(row, x));
  }
}

/** Adds whole rows and columns around a centre to the Reach plane, each as far as a blocker or an edge that stops it. */
export function stopLines(centre: int, rows: int, columns: int): void {
  markStops();
  for (let way: int = -1; way <= 1; way += 2) {
    for (let line: int = 0; line < rows; line++)
      reachAlong(columnOf(centre), rowOf(centre) + line - (rows >> 1), way, 0);
    for (let line: int = 0; line < columns; line++)
      reachAlong(columnOf(centre) + line - (columns >> 1), rowOf(centre), 0, way);
  }
}
