import type { Position } from '../../level/position.js';
import { lowestBit, lowestOf, smearDown } from '../bits.js';
import { advanceGoals } from '../goals.js';
import { GoalType, type Machine } from '../machine.js';
import {
  columnAt,
  emptyCells,
  fixedCells,
  ingredientCells,
  looseCells,
  pieceAt,
  positionOf,
  putPiece,
} from '../pieces.js';
import type { Recorder } from '../recorder.js';
import { workingBoard } from '../scratch.js';
import { dropColumn } from './gravity.js';
import { dropColumns } from './simd-gravity.js';

const s = workingBoard;

function looseIn(m: Machine, x: number): number {
  return x < 0 || x >= m.width ? 0 : looseCells(m, s, columnAt(m, x));
}

/** Slides one piece in under a fixed cell, and returns the two columns changed, or 0. */
function slideOne(m: Machine, recorder: Recorder | null): number {
  let targetX = -1;
  let targetY = 32;
  for (let x = 0; x < m.width; x++) {
    const sheltered = emptyCells(m, s, x) & smearDown(fixedCells(m, s, columnAt(m, x)));
    if (sheltered === 0) continue;
    const reachable = sheltered & ((looseIn(m, x - 1) | looseIn(m, x + 1)) >> 1);
    if (reachable === 0 || lowestBit(reachable) >= targetY) continue;
    targetX = x;
    targetY = lowestBit(reachable);
  }
  if (targetX < 0) return 0;
  const sourceY = targetY + 1;
  const sourceX = ((looseIn(m, targetX - 1) >> sourceY) & 1) !== 0 ? targetX - 1 : targetX + 1;
  putPiece(m, s, columnAt(m, targetX), targetY, pieceAt(m, s, columnAt(m, sourceX), sourceY));
  putPiece(m, s, columnAt(m, sourceX), sourceY, 0);
  recorder?.slid(positionOf(m, sourceX, sourceY), positionOf(m, targetX, targetY));
  return (1 << sourceX) | (1 << targetX);
}

/** Removes the ingredients on the lowest cell of their column, and returns those columns. */
function deliverIngredients(m: Machine, recorder: Recorder | null): number {
  const delivered: Position[] | null = recorder && [];
  let columns = 0;
  for (let x = 0; x < m.width; x++) {
    const exit = lowestOf(m.cells[x]);
    if ((ingredientCells(m, s, columnAt(m, x)) & exit) === 0) continue;
    putPiece(m, s, columnAt(m, x), lowestBit(exit), 0);
    advanceGoals(m, s, GoalType.Ingredients, 1);
    columns |= 1 << x;
    delivered?.push(positionOf(m, x, lowestBit(exit)));
  }
  if (delivered?.length) recorder?.delivered(delivered);
  return columns;
}

/** Settles a board on which only the `disturbed` columns can fall, and returns every column that may have changed. */
export function settle(m: Machine, disturbed: number, recorder: Recorder | null): number {
  let pending = disturbed;
  // A plugin source may feed a gap that it left before.
  if (m.host?.source) for (let x = 0; x < m.width; x++) if (emptyCells(m, s, x) !== 0) pending |= 1 << x;
  let changed = 0;
  while (pending !== 0) {
    changed |= pending;
    if (m.simd !== null && m.refillsEvenly && recorder === null) dropColumns(m, m.simd, pending);
    else for (let rest = pending; rest !== 0; rest &= rest - 1) dropColumn(m, lowestBit(rest), recorder);
    recorder?.landed();
    pending = m.slides ? slideOne(m, recorder) : 0;
    if (pending === 0 && m.hasIngredients) pending = deliverIngredients(m, recorder);
  }
  return changed;
}
