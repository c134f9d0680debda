import { quote } from '../error.js';
import { levelFault } from './fault.js';
import { isCell, valueAt } from './grid.js';
import { type Grid, LIMITS } from './level.js';
import { distanceOf, makePosition, type Position, readPosition } from './position.js';

export type Entries = string | readonly string[];

/** Reads each entry of a list, which may also be written as one text. */
export function readEntries<Value>(
  key: string,
  written: Entries,
  most: number,
  read: (text: string, place: string) => Value,
): Value[] {
  const entries = typeof written === 'string' ? written.split(/[\s,;]+/).filter(Boolean) : written;
  if (entries.length > most) throw levelFault(key, `the limit is ${most} entries, not ${entries.length}`);
  return entries.map((text, index) => read(text, `${key}[${index + 1}]`));
}

/** The one or two places on the board that an entry names. `example` shows how it should look. */
export function readEnds(text: string, place: string, board: Grid<string>, joint: string, example: string): Position[] {
  const ends = text.split(joint, 3).map(readPosition);
  if (ends.length > 2 || ends.includes(undefined) || (joint === '-' && ends.length < 2))
    throw levelFault(place, `expected ${example}, not ${quote(text)}`);
  const outside = (ends as Position[]).find((at) => !valueAt(board, at));
  if (outside) throw levelFault(place, `${makePosition(outside)} is off the board`);
  return ends as Position[];
}

export function refuseHoles(place: string, board: Grid<string>, cells: readonly Position[]): void {
  const hole = cells.find((at) => !isCell(board, at));
  if (hole) throw levelFault(place, `${makePosition(hole)} is a hole`);
}

/** Reads cells and straight ranges such as `a1:c1`, in the order written. */
export function readCells(key: string, written: Entries, board: Grid<string>): Position[] {
  return readEntries(key, written, LIMITS.listedCells, (text, place) => {
    const [from, to = from] = readEnds(text, place, board, ':', 'a cell like c3 or a range like a1:c1');
    const [down, right] = [to.row - from.row, to.column - from.column];
    if (down && right) throw levelFault(place, `${quote(text)} is not along one row or column`);
    const cells = Array.from({ length: distanceOf(from, to) + 1 }, (_, step) => ({
      row: from.row + step * Math.sign(down),
      column: from.column + step * Math.sign(right),
    }));
    refuseHoles(place, board, cells);
    return cells;
  }).flat();
}

/** For lists in which naming a cell again changes nothing. Null if the list was left out. */
export function readCellSet(key: string, written: Entries | undefined, board: Grid<string>): Position[] | null {
  if (written === undefined) return null;
  return [...new Map(readCells(key, written, board).map((at) => [makePosition(at), at])).values()];
}
