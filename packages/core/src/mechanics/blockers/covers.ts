// A cover marks its cell Fixed, and a coat marks its piece Inert, so the other stages pass over both unasked.
// One that hides moves the piece's Colored bit to the Veiled plane.

import { mark, put, unmark } from '../../engine/cells.js';
import { and, COLUMNS, type int, or, read, span, without, word } from '../../engine/lanes.js';
import { exclude, include, pieces } from '../../engine/planes.js';
import { Plane } from '../../engine/state.js';
import { Setting } from '../../engine/tables.js';
import { Place, Row } from './record.js';

/** Lays a cover or a coat on a plain gem. `code` holds its layers. */
export function layOver(cell: int, row: int, code: int): void {
  put(cell, code);
  mark(word(row + Row.PlacePlane), cell);
  if (word(row + Row.Hides) === 0) return;
  unmark(Plane.Colored, cell);
  mark(word(Setting.Veiled), cell);
}

/** Frees what covers and coats have left. */
export function uncover(): void {
  const veiled = word(Setting.Veiled);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    let revealed = read(veiled, x);
    let bared = read(word(Setting.Coated), x);
    let freed = read(word(Setting.Covered), x);
    for (let row = word(Setting.Coverings); row < word(Setting.RowsEnd); row += Row.Size) {
      const cells = read(word(row + Row.Plane), x);
      if (word(row + Row.Hides) !== 0) revealed = without(revealed, cells);
      if (word(row + Row.Place) === Place.Coat) bared = without(bared, cells);
      else freed = without(freed, cells);
    }
    include(Plane.Colored, x, revealed);
    exclude(veiled, x, revealed);
    exclude(word(Setting.Coated), x, bared);
    // An ingredient or a loose blocker stays inert, and a fixed blocker stays fixed.
    exclude(Plane.Inert, x, and(bared, or(read(Plane.Colored, x), read(Plane.Special, x))));
    exclude(word(Setting.Covered), x, freed);
    exclude(Plane.Fixed, x, and(freed, pieces(x)));
  }
}
