// Which piece of a swap a player would pick up. The other is only pushed aside.

import { colorAt, has, holdsPiece, kindAt, swapPieces } from '../cells.js';
import { and, COLUMNS, count, type int, min, read, span } from '../lanes.js';
import { ofColor } from '../planes.js';
import { findMatches } from '../play/matches.js';
import { firstCellOf, secondCellOf } from '../play/moves.js';
import { Cell, Kind, Plane } from '../state.js';

/** A rainbow comes first, then the larger match, then a special, then any piece, and last a gap. */
function claimOf(cell: int, hasMatch: boolean): int {
  const isSpecial = has(Plane.Special, cell);
  if (isSpecial && kindAt(cell) === Kind.Rainbow) return Cell.Limit;
  if (!hasMatch || !has(Plane.Matched, cell)) return isSpecial ? 2 : holdsPiece(cell) ? 1 : 0;
  const color = colorAt(cell);
  let matched: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) matched += count(and(read(Plane.Matched, x), ofColor(x, color)));
  return 2 + matched;
}

/** Whether a move is for the sake of the piece in its second cell. It leaves the two swapped. */
export function isForSecondPiece(move: int): boolean {
  const first = firstCellOf(move);
  const second = secondCellOf(move);
  // A combo is centred where the first lands, so moving the second would be another move.
  if (first === second || (has(Plane.Special, first) && has(Plane.Special, second))) return false;
  swapPieces(min(first, second), (first ^ second) & 1);
  const hasMatch = findMatches();
  return claimOf(first, hasMatch) > claimOf(second, hasMatch);
}
