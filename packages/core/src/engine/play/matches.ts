// Finds the runs and picture shapes on the board.
import { cellAt, mark } from '../cells.js';
import { cellOf, lengthFrom, loadColorGrid, nextPattern, patternFits, placeOf } from '../color-grid.js';
import {
  and,
  any,
  COLUMNS,
  columnsOf,
  count,
  fromAbove,
  fromBelow,
  fromLeft,
  fromRight,
  type int,
  type Lanes,
  or,
  read,
  readLeft,
  readRight,
  setWord,
  span,
  splat,
  without,
  word,
  write,
  xor,
} from '../lanes.js';
import { clearPlane, columnsWith, countCells, hasCells, held, includePlane } from '../planes.js';
import { Pattern } from '../records/shape.js';
import { Turn } from '../scratch.js';
import { Cell, Plane } from '../state.js';
import { Feature, Setting } from '../tables.js';
import { addTo, uses } from '../words.js';

/** Two cells match where both have a colour and no colour plane differs. */
export function matching(x: int, color0: Lanes, color1: Lanes, color2: Lanes, colored: Lanes): Lanes {
  const differs = or(xor(read(Plane.Color0, x), color0), xor(read(Plane.Color1, x), color1));
  return without(and(read(Plane.Colored, x), colored), or(differs, xor(read(Plane.Color2, x), color2)));
}

export function sameBelow(x: int, rows: int): Lanes {
  return matching(
    x,
    fromBelow(read(Plane.Color0, x), rows),
    fromBelow(read(Plane.Color1, x), rows),
    fromBelow(read(Plane.Color2, x), rows),
    fromBelow(read(Plane.Colored, x), rows),
  );
}

/**
 * Two equalities in a line are a run:
 *
 *     row          R R R G
 *     same right   1 1 0 0
 *     middles      0 1 0 0     both it and the cell before
 *
 * @inline
 */
function findMiddles(): boolean {
  let found = splat(0);
  let rightBefore = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const color0 = read(Plane.Color0, x);
    const color1 = read(Plane.Color1, x);
    const color2 = read(Plane.Color2, x);
    const colored = read(Plane.Colored, x);
    const right0 = xor(color0, fromRight(color0, Plane.Color0, x));
    const right1 = xor(color1, fromRight(color1, Plane.Color1, x));
    const unlikeRight = or(or(right0, right1), xor(color2, fromRight(color2, Plane.Color2, x)));
    const below0 = xor(color0, fromBelow(color0, 1));
    const below1 = xor(color1, fromBelow(color1, 1));
    const unlikeBelow = or(or(below0, below1), xor(color2, fromBelow(color2, 1)));
    const right = without(and(colored, fromRight(colored, Plane.Colored, x)), unlikeRight);
    const below = without(and(colored, fromBelow(colored, 1)), unlikeBelow);
    const inRow = and(right, fromLeft(right, rightBefore));
    const inColumn = and(below, fromAbove(below, 1));
    write(Plane.RowMiddles, x, inRow);
    write(Plane.ColumnMiddles, x, inColumn);
    found = or(found, or(inRow, inColumn));
    if (uses(Feature.Squares)) {
      const anchors = and(and(right, fromBelow(right, 1)), below);
      write(Plane.Anchors, x, anchors);
      found = or(found, anchors);
    }
    rightBefore = right;
  }
  return any(found);
}

/**
 * Marks the Matched plane from the middles, and returns whether it holds no more than plain gems that earn nothing.
 *
 * @inline
 */
export function markPlainRuns(): boolean {
  const earns = splat(uses(Feature.Rewards) ? -1 : 0);
  let odd = splat(0);
  let rowBefore = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const inRow = read(Plane.RowMiddles, x);
    const inColumn = read(Plane.ColumnMiddles, x);
    const rowAfter = fromRight(inRow, Plane.RowMiddles, x);
    const columnAfter = fromBelow(inColumn, 1);
    const rows = or(or(inRow, rowAfter), fromLeft(inRow, rowBefore));
    const columns = or(or(inColumn, columnAfter), fromAbove(inColumn, 1));
    const matched = or(rows, columns);
    const marks = or(or(read(Plane.Special, x), held(x)), read(word(Setting.Countdowns), x));
    write(Plane.Matched, x, matched);
    const larger = or(and(rows, columns), or(and(inRow, rowAfter), and(inColumn, columnAfter)));
    odd = or(or(odd, read(Plane.Anchors, x)), or(and(matched, marks), and(larger, earns)));
    rowBefore = inRow;
  }
  return !any(odd);
}

function markFromMiddles(): void {
  const hasSquares = uses(Feature.Squares) && hasCells(Plane.Anchors);
  let columns: int = 0;
  let windows: int = 0;
  let cells: int = 0;
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const inRow = read(Plane.RowMiddles, x);
    const inColumn = read(Plane.ColumnMiddles, x);
    const joinedRight = or(inRow, readRight(Plane.RowMiddles, x));
    const joinedBelow = or(inColumn, fromBelow(inColumn, 1));
    const runs = or(or(joinedRight, readLeft(Plane.RowMiddles, x)), or(joinedBelow, fromAbove(inColumn, 1)));
    let matched = runs;
    if (hasSquares) {
      const tops = or(read(Plane.Anchors, x), readLeft(Plane.Anchors, x));
      matched = or(runs, or(tops, fromAbove(tops, 1)));
    }
    write(Plane.JoinedRight, x, joinedRight);
    write(Plane.JoinedBelow, x, joinedBelow);
    write(Plane.Runs, x, runs);
    write(Plane.Matched, x, matched);
    columns |= columnsOf(matched) << x;
    windows += count(inRow) + count(inColumn);
    cells += count(runs);
  }
  setWord(Turn.MatchedColumns, columns);
  setWord(Turn.Windows, windows);
  setWord(Turn.RunCells, cells);
  setWord(Turn.HasPictures, hasSquares ? 1 : 0);
}

function markRunFrom(place: int, step: int, joined: int): void {
  const length = lengthFrom(place, step);
  if (length < word(Setting.MinRun) || word(place - step) === word(place)) return;
  addTo(Turn.Windows, length - 2);
  for (let part: int = 0; part < length; part++) {
    mark(Plane.Runs, cellOf(place + part * step));
    if (part + 1 < length) mark(joined, cellOf(place + part * step));
  }
}

function markPicturesFrom(place: int): void {
  for (let pattern = word(Setting.Patterns); pattern < word(Setting.PatternsEnd); pattern = nextPattern(pattern)) {
    if (!patternFits(pattern, place, word(place))) continue;
    mark(Plane.Anchors, cellOf(place));
    for (let at = pattern + Pattern.Offsets; at < nextPattern(pattern); at++)
      mark(Plane.Matched, cellOf(place + word(at)));
  }
}

function findByCell(): boolean {
  loadColorGrid();
  for (let plane: int = Plane.JoinedRight; plane <= Plane.Matched; plane++) clearPlane(plane);
  setWord(Turn.Windows, 0);
  for (let x: int = 0; x < word(Setting.Width); x++) {
    for (let y: int = 0; y < word(Setting.Height); y++) {
      const place = placeOf(cellAt(x, y));
      if (word(place) < 0) continue;
      markRunFrom(place, -1, Plane.JoinedBelow);
      markRunFrom(place, Cell.Right, Plane.JoinedRight);
      markPicturesFrom(place);
    }
  }
  includePlane(Plane.Matched, Plane.Runs);
  setWord(Turn.RunCells, countCells(Plane.Runs));
  setWord(Turn.HasPictures, hasCells(Plane.Anchors) ? 1 : 0);
  setWord(Turn.MatchedColumns, columnsWith(Plane.Matched, -1));
  return word(Turn.MatchedColumns) !== 0;
}

/** Returns whether the board has a match. `markPlainRuns` or `describeMatches` then says where. @inline */
export function hasMatch(): boolean {
  return uses(Feature.OddMatches) ? findByCell() : findMiddles();
}

/** After `hasMatch`, fills the planes from JoinedRight to Matched, and the Turn's words about matches. */
export function describeMatches(): void {
  if (!uses(Feature.OddMatches)) markFromMiddles();
}

/** Returns whether the board has a match, and describes any. @noinline */
export function findMatches(): boolean {
  const found = hasMatch();
  if (found) describeMatches();
  return found;
}
