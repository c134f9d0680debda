import { cellAt, columnOf, has, mark, rowOf } from '../../engine/cells.js';
import { Event } from '../../engine/events.js';
import { credit } from '../../engine/goals.js';
import { report } from '../../engine/host.js';
import {
  and,
  any,
  COLUMNS,
  columnsOf,
  count,
  type int,
  type Lanes,
  or,
  read,
  setWord,
  span,
  splat,
  without,
  word,
  write,
} from '../../engine/lanes.js';
import { aboveZero, around, clearPlane, countDown, exclude, include, ofColor, pieces } from '../../engine/planes.js';
import { Aim } from '../../engine/records/goal.js';
import { Tally, Turn } from '../../engine/scratch.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { addTo, addToFootprint } from '../../engine/words.js';
import { Row, Way } from './record.js';

/** The cells of a row that nothing lies over. */
export function exposed(row: int, x: int): Lanes {
  const cells = read(word(row + Row.Plane), x);
  return word(row + Row.IsCover) !== 0 ? cells : without(cells, read(word(Setting.Covered), x));
}

/** The cells of a row from which a blast would take a layer. */
export function blastable(row: int, x: int): Lanes {
  return (word(row + Row.HitBy) & Way.Blast) !== 0 ? exposed(row, x) : splat(0);
}

/** Leaves in the Losing plane the cells of a row that these planes reach in its ways. Returns whether there are any. */
export function markLosing(row: int, touchingPlane: int, blast: int): boolean {
  const hitBy = word(row + Row.HitBy);
  const color = word(row + Row.Color);
  let touching = touchingPlane;
  if (color >= 0) {
    for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.Spare, x, and(read(touching, x), ofColor(x, color)));
    touching = Plane.Spare;
  }
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    let reached = (hitBy & Way.Beside) !== 0 ? around(touching, x) : splat(0);
    if ((hitBy & Way.Blast) !== 0) reached = or(reached, read(blast, x));
    if ((hitBy & Way.Run) !== 0) reached = or(reached, and(read(Plane.Matched, x), read(touching, x)));
    const losing = and(reached, exposed(row, x));
    write(Plane.Losing, x, losing);
    found = or(found, losing);
  }
  return any(found);
}

function uncover(x: int, cells: Lanes): void {
  const veiled = word(Setting.Veiled);
  include(Plane.Colored, x, and(cells, read(veiled, x)));
  exclude(veiled, x, cells);
  exclude(word(Setting.Covered), x, cells);
  // A fixed blocker that was under it stays fixed.
  exclude(Plane.Fixed, x, and(cells, pieces(x)));
}

function takeLayers(row: int): void {
  const layers = word(row + Row.Layers);
  const layerPlanes = word(row + Row.LayerPlanes);
  let taken: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const losing = read(Plane.Losing, x);
    const thick = aboveZero(layers, layerPlanes, x);
    const broken = without(losing, thick);
    countDown(layers, layerPlanes, x, and(losing, thick));
    exclude(word(row + Row.Plane), x, broken);
    if (word(row + Row.IsCover) !== 0) uncover(x, broken);
    else {
      exclude(Plane.Fixed, x, broken);
      exclude(Plane.Inert, x, broken);
    }
    taken += count(losing);
    addToFootprint(columnsOf(losing) << x);
  }
  setWord(Turn.DamagedRows, word(Turn.DamagedRows) | (1 << word(row + Row.Number)));
  addTo(Tally.Layers + word(row + Row.Number), taken);
  credit(Aim.Break, row, taken);
  report(Event.Hit, Plane.Losing, word(row + Row.Number));
}

/** Covers come last in the table, so what they shield is passed over before they go. */
export function damageBlockers(touching: int, blast: int): void {
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.HitBy) !== 0 && markLosing(row, touching, blast)) takeLayers(row);
  }
}

function reachAlong(fromX: int, fromY: int, right: int, down: int): void {
  let y = fromY;
  for (let x = fromX; x >= 0 && x < word(Setting.Width) && y >= 0 && y < word(Setting.Height); x += right) {
    const cell = cellAt(x, y);
    if (has(Plane.Cells, cell)) mark(Plane.Reach, cell);
    if (has(Plane.Spare, cell)) return;
    y += down;
  }
}

/** Adds whole rows and columns around a centre to the Reach plane, each as far as a blocker that stops lasers. */
export function stopLines(centre: int, rows: int, columns: int): void {
  clearPlane(Plane.Spare);
  for (let row = word(Setting.Rows); row < word(Setting.RowsEnd); row += Row.Size) {
    if (word(row + Row.StopsLasers) === 0) continue;
    for (let x: int = 0; x < span(); x += COLUMNS) include(Plane.Spare, x, exposed(row, x));
  }
  for (let way: int = -1; way <= 1; way += 2) {
    for (let line: int = 0; line < rows; line++)
      reachAlong(columnOf(centre), rowOf(centre) + line - (rows >> 1), way, 0);
    for (let line: int = 0; line < columns; line++)
      reachAlong(columnOf(centre) + line - (columns >> 1), rowOf(centre), 0, way);
  }
}
