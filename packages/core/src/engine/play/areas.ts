// Works out, in the Reach plane, the cells that one area covers.

import { stopLines } from '../../mechanics/blockers/lines.js';
import { bitsBetween, colorAt, columnOf, rowOf } from '../cells.js';
import { and, COLUMNS, inColumns, type int, read, span, splat, word } from '../lanes.js';
import { countColor, include, ofColor } from '../planes.js';
import { Area, AreaColor, Box } from '../records/area.js';
import { Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addToFootprint, allColumns, uses } from '../words.js';

/** Counted once a round, when it is first needed; -1 until then. */
let commonest: int = -1;

export function forgetCommonestColor(): void {
  commonest = -1;
}

export function commonestColor(): int {
  if (commonest >= 0) return commonest;
  let most: int = -1;
  for (let color: int = 0; color < 8; color++) {
    const cells = countColor(color);
    if (cells <= most) continue;
    most = cells;
    commonest = color;
  }
  return commonest;
}

function reachBox(left: int, right: int, top: int, bottom: int): void {
  const columns = bitsBetween(left, right);
  const rows = splat(bitsBetween(top, bottom));
  for (let x: int = 0; x < span(); x += COLUMNS)
    include(Plane.Reach, x, and(and(rows, inColumns(columns >> x)), read(word(Setting.InRange), x)));
}

export function reachColor(color: int, isRainbow: boolean): void {
  const touches = isRainbow && uses(Feature.RainbowHitsBeside);
  addToFootprint(allColumns());
  if (color < 0) return;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const cells = ofColor(x, color);
    include(Plane.Reach, x, cells);
    if (touches) include(Plane.Touching, x, cells);
  }
}

export function reachArea(area: int, centre: int, isRainbow: boolean): void {
  const x = columnOf(centre) - Box.Centre;
  const y = rowOf(centre) - Box.Centre;
  for (let index: int = 0; index < word(area + Area.BoxCount); index++) {
    const box = word(area + Area.Boxes + index);
    reachBox(x + (box & 255), x + ((box >> 8) & 255), y + ((box >> 16) & 255), y + (box >> 24));
  }
  const rows = word(area + Area.Rows);
  const columns = word(area + Area.Columns);
  if ((rows | columns) !== 0) stopLines(centre, rows, columns);
  const color = word(area + Area.Color);
  if (color !== AreaColor.None) reachColor(color === AreaColor.Own ? colorAt(centre) : commonestColor(), isRainbow);
}
