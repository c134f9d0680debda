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
import { clearPlane, columnsWith, countCells, hasCells, includePlane } from '../planes.js';
import { Turn } from '../scratch.js';
import { Cell, Plane } from '../state.js';
import { Feature, Pattern, Setting } from '../tables.js';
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

function sameRight(x: int): Lanes {
  return matching(
    x,
    readRight(Plane.Color0, x),
    readRight(Plane.Color1, x),
    readRight(Plane.Color2, x),
    readRight(Plane.Colored, x),
  );
}

/**
 * Two equalities in a line are a run:
 *
 *     row          R R R G
 *     same right   1 1 0 0
 *     middles      0 1 0 0     both it and the cell before
 */
function findMiddles(): boolean {
  let found = splat(0);
  for (let x: int = 0; x < span(); x += COLUMNS) write(Plane.SameRight, x, sameRight(x));
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const below = sameBelow(x, 1);
    const right = read(Plane.SameRight, x);
    const inColumn = and(below, fromAbove(below, 1));
    const inRow = and(right, readLeft(Plane.SameRight, x));
    write(Plane.SameBelow, x, below);
    write(Plane.ColumnMiddles, x, inColumn);
    write(Plane.RowMiddles, x, inRow);
    found = or(found, or(inColumn, inRow));
  }
  return any(found);
}

function findSquares(): boolean {
  for (let x: int = 0; x < span(); x += COLUMNS) {
    const right = read(Plane.SameRight, x);
    write(Plane.Anchors, x, and(and(right, fromBelow(right, 1)), read(Plane.SameBelow, x)));
  }
  return hasCells(Plane.Anchors);
}

function markFromMiddles(hasSquares: boolean): void {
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

/** Leaves the planes as for a board with no match. */
export function forgetMatches(): void {
  for (let plane: int = Plane.JoinedRight; plane <= Plane.Matched; plane++) clearPlane(plane);
  for (let at: int = Turn.MatchedColumns; at <= Turn.HasPictures; at++) setWord(at, 0);
}

function findByCell(): boolean {
  loadColorGrid();
  forgetMatches();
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

/** Returns whether the board has a match. Only then do the planes from JoinedRight to Matched describe it. */
export function findMatches(): boolean {
  if (uses(Feature.OddMatches)) return findByCell();
  const hasRuns = findMiddles();
  const hasSquares = uses(Feature.Squares) && findSquares();
  if (!hasRuns && !hasSquares) return false;
  markFromMiddles(hasSquares);
  return true;
}
