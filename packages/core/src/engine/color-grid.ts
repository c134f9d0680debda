// The board as one colour a place, for the few jobs that try single cells: dealing, shuffling and trial swaps.
// Its rows count from the bottom, which the seeds' deals depend on. Every place off the board stays -1, so no look
// needs a range check.

import { cellAt, colorAt, rowOf } from './cells.js';
import { column, type int, lowestBit, setWord, word } from './lanes.js';
import { Pattern } from './records/shape.js';
import { Work } from './scratch.js';
import { Cell, Plane } from './state.js';
import { Feature, Setting } from './tables.js';
import { uses } from './words.js';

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
    const top = placeOf(cellAt(x, 0));
    for (let place = Grid.Start + cellAt(x, 0); place <= top; place++) setWord(place, -1);
    for (let rest = column(Plane.Colored, x); rest !== 0; rest &= rest - 1)
      setWord(top - lowestBit(rest), colorAt(cellAt(x, lowestBit(rest))));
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
  return lengthFrom(place, step) + lengthFrom(place, 0 - step) > word(Setting.MinRun);
}

/** A place's colour as one bit. No colour gives the highest, which nothing asks for. */
function colorBit(place: int): int {
  return 1 << word(place);
}

/** One bit for each colour that would make a run of three or a square at a place. @inline */
function colorsThatMatch(place: int): int {
  const left = colorBit(place - Cell.Right);
  const right = colorBit(place + Cell.Right);
  const above = colorBit(place + 1);
  const below = colorBit(place - 1);
  const inRows = (left & (right | colorBit(place - 2 * Cell.Right))) | (right & colorBit(place + 2 * Cell.Right));
  const inRuns = inRows | (below & (above | colorBit(place - 2))) | (above & colorBit(place + 2));
  if (!uses(Feature.Squares)) return inRuns;
  const onLeft = (above & colorBit(place - Cell.Right + 1)) | (below & colorBit(place - Cell.Right - 1));
  const onRight = (above & colorBit(place + Cell.Right + 1)) | (below & colorBit(place + Cell.Right - 1));
  return inRuns | (left & onLeft) | (right & onRight);
}

/** @noinline */
function isInOddMatch(place: int): boolean {
  return isInRun(place, 1) || isInRun(place, Cell.Right) || isInPicture(place);
}

/** Whether a place, which has this colour, is in a match. @inline */
export function matchesAs(place: int, color: int): boolean {
  return uses(Feature.OddMatches) ? isInOddMatch(place) : ((colorsThatMatch(place) >> color) & 1) !== 0;
}

/** Whether a run or a picture shape passes through a place. @noinline */
export function isInMatch(place: int): boolean {
  return word(place) >= 0 && matchesAs(place, word(place));
}

/** What it takes to ask so many places whether they are in a match, as a Turn counts effort. */
export function effortOfTrying(places: int): int {
  return places * (1 + ((word(Setting.PatternsEnd) - word(Setting.Patterns)) >> 3));
}
