// The board as one colour a place, for the few jobs that try single cells: dealing, shuffling and trial swaps.
// Its rows count from the bottom, which the seeds' deals depend on. Every place off the board stays -1, so no look
// needs a range check.
import { cellAt, colorAt, rowOf } from './cells.js';
import { type int, multiply, setWord, word } from './lanes.js';
import { Pattern } from './records/shape.js';
import { Work } from './scratch.js';
import { Cell } from './state.js';
import { Setting } from './tables.js';

const enum Grid {
  Start = Work.Grid + 30 * Cell.Right,
}

function upsideDown(cell: int): int {
  return cell + word(Setting.Height) - 1 - 2 * rowOf(cell);
}

/** A place is the address of its colour. */
export function placeOf(cell: int): int {
  return Grid.Start + upsideDown(cell);
}

export function cellOf(place: int): int {
  return upsideDown(place - Grid.Start);
}

export function loadColorGrid(): void {
  for (let x: int = 0; x < word(Setting.Width); x++) {
    for (let y: int = 0; y < word(Setting.Height); y++) setWord(placeOf(cellAt(x, y)), colorAt(cellAt(x, y)));
  }
}

/** How many places from this one on have its colour. */
export function lengthFrom(place: int, step: int): int {
  let length: int = 1;
  while (word(place + length * step) === word(place)) length++;
  return length;
}

export function nextPattern(pattern: int): int {
  return pattern + Pattern.Offsets + word(pattern + Pattern.Length);
}

export function patternFits(pattern: int, anchor: int, color: int): boolean {
  for (let at = pattern + Pattern.Offsets; at < nextPattern(pattern); at++) {
    if (word(anchor + word(at)) !== color) return false;
  }
  return true;
}

function isInPicture(place: int): boolean {
  for (let pattern = word(Setting.Patterns); pattern < word(Setting.PatternsEnd); pattern = nextPattern(pattern)) {
    for (let at = pattern + Pattern.Offsets; at < nextPattern(pattern); at++) {
      if (patternFits(pattern, place - word(at), word(place))) return true;
    }
  }
  return false;
}

function isInRun(place: int, step: int): boolean {
  if (word(Setting.MinRun) !== 3) return lengthFrom(place, step) + lengthFrom(place, 0 - step) > word(Setting.MinRun);
  // The usual length, with one branch where the loops would have several that cannot be predicted.
  const before = word(place - step) ^ word(place);
  const after = word(place + step) ^ word(place);
  const ending = before | (word(place - 2 * step) ^ word(place));
  const starting = after | (word(place + 2 * step) ^ word(place));
  return multiply(multiply(ending, starting), before | after) === 0;
}

/** Whether a run or a picture shape passes through a place. */
export function isInMatch(place: int): boolean {
  return word(place) >= 0 && (isInRun(place, 1) || isInRun(place, Cell.Right) || isInPicture(place));
}
