// Dealing and shuffling both colour some cells so that the board has no match and has a move.
// Each attempt colours them in order, then repairs what still matches. Later attempts first plant a move.

import { cellAt } from '../cells.js';
import { randomBelow } from '../chance.js';
import { effortOfTrying, isInMatch, matchesAs, placeOf } from '../color-grid.js';
import { column, highestBit, type int, max, type real, setColumn, setWord, truncate, word } from '../lanes.js';
import { Turn, Work } from '../scratch.js';
import { Cell, Plane } from '../state.js';
import { Setting } from '../tables.js';
import { addTo } from '../words.js';
import { isFromBag, nextWord, putBack, takeAnyColor, takeColor, takeExactly } from './colors.js';

const enum Effort {
  /** Repair passes over the cells in one attempt. */
  Passes = 60,
  RepairTries = 8,
  UnplantedAttempts = 4,
  MinAttempts = 12,
  /** Places tried for a planted move, for each cell to colour. */
  SitesPerCell = 5,
  /** Further attempts, times the cells to colour: small boards are cheap and need the most luck. */
  CellAttempts = 6000,
}

let openCount: int = 0;

/** The place in the colour grid of a cell to colour. */
export function openPlace(index: int): int {
  return word(Work.OpenCells + index);
}

function isOpen(place: int): boolean {
  return word(place - Work.Grid + Work.IsOpen) !== 0;
}

function setOpen(place: int, open: int): void {
  setWord(place - Work.Grid + Work.IsOpen, open);
}

function setAllOpen(open: int): void {
  for (let index: int = 0; index < openCount; index++) setOpen(openPlace(index), open);
}

export function attemptsAllowed(): int {
  const cells: real = max(16, openCount);
  return Effort.MinAttempts + truncate(Effort.CellAttempts / cells);
}

/** Starts an arrangement of a plane's cells, and returns their number. */
export function beginArranging(plane: int): int {
  let end: int = Work.OpenCells;
  for (let x: int = 0; x < word(Setting.Width); x++) {
    const top = placeOf(cellAt(x, 0));
    for (let rest = column(plane, x); rest !== 0; rest ^= 1 << highestBit(rest)) setWord(end++, top - highestBit(rest));
  }
  openCount = end - Work.OpenCells;
  return openCount;
}

function takesColor(place: int): boolean {
  return isOpen(place) || word(place) >= 0;
}

function flipsHeads(): boolean {
  return (nextWord() & 1) !== 0;
}

/** Picks a random line that lacks one cell, and a neighbour of the gap. Returns whether all can hold gems. */
function pickSite(): boolean {
  const minRun = word(Setting.MinRun);
  const chosen = openPlace(randomBelow(nextWord(), openCount));
  const step: int = flipsHeads() ? 1 : Cell.Right;
  const start = chosen - randomBelow(nextWord(), minRun) * step;
  const gap = randomBelow(nextWord(), minRun);
  const sideways = (flipsHeads() ? 1 : -1) * (Cell.Right + 1 - step);
  const lengthways = gap === 0 ? 0 - step : gap === minRun - 1 ? step : sideways;
  const donor = start + gap * step + (flipsHeads() ? sideways : lengthways);
  let fits = takesColor(donor);
  for (let part: int = 0; part < minRun; part++) {
    setWord(Work.Site + part, part === gap ? donor : start + part * step);
    fits = fits && takesColor(start + part * step);
  }
  return fits;
}

/** Gives one colour to cells that a single swap would line up. */
function plantMove(): void {
  const siteEnd = Work.Site + word(Setting.MinRun);
  // Among many holes and blockers, few places have room for a move.
  for (let tries = Effort.SitesPerCell * openCount; !pickSite() && tries > 0; ) tries--;
  let color = takeColor(0);
  putBack(color);
  // A gem drawn there decides the colour.
  for (let at: int = Work.Site; at < siteEnd; at++) if (word(word(at)) >= 0) color = word(word(at));
  for (let at: int = Work.Site; at < siteEnd; at++) {
    if (!isOpen(word(at)) || !takeExactly(color)) continue;
    setWord(word(at), color);
    setOpen(word(at), 0);
  }
}

/** Tries other colours for a cell whose first one matches. Returns whether one does not. @noinline */
function recolorCell(place: int): boolean {
  let refused: int = 0;
  do {
    const color = word(place);
    if (((refused >> color) & 1) !== 0) return false;
    refused |= 1 << color;
    putBack(color);
    setWord(place, takeColor(refused));
  } while (matchesAs(place, word(place)));
  return true;
}

/** Returns whether none of the cells that it coloured is in a match. */
function colorBlankCells(): boolean {
  let isClean = true;
  for (let index: int = 0; index < openCount; index++) {
    const place = openPlace(index);
    if (word(place) >= 0) continue;
    const color = takeAnyColor();
    setWord(place, color);
    if (matchesAs(place, color) && !recolorCell(place)) isClean = false;
  }
  return isClean;
}

function repairByDrawing(place: int): void {
  const color = word(place);
  setWord(place, takeColor(1 << color));
  // Sometimes keeping a change that matches too lets the fault wander to a cell where it can be fixed.
  if (isInMatch(place) && (nextWord() & 3) !== 0) setWord(place, color);
}

function repairByTrading(place: int): void {
  const color = word(place);
  for (let tries: int = 1; tries <= Effort.RepairTries; tries++) {
    const other = openPlace(randomBelow(nextWord(), openCount));
    if (!isOpen(other) || word(other) === color) continue;
    setWord(place, word(other));
    setWord(other, color);
    // The last try stands whatever it does, which moves a stubborn match somewhere else.
    if (tries === Effort.RepairTries || !(isInMatch(place) || isInMatch(other))) return;
    setWord(other, word(place));
    setWord(place, color);
  }
}

function repairMatches(): boolean {
  for (let pass: int = 0; pass <= Effort.Passes; pass++) {
    let isClean = true;
    addTo(Turn.Effort, effortOfTrying(openCount));
    for (let index: int = 0; index < openCount; index++) {
      const place = openPlace(index);
      if (!isInMatch(place)) continue;
      isClean = false;
      if (!isOpen(place) || pass === Effort.Passes) continue;
      if (isFromBag()) repairByTrading(place);
      else repairByDrawing(place);
    }
    if (isClean) return true;
  }
  return false;
}

/** Colours the open cells in the grid, which must hold the rest of the board. Returns whether none is in a match. */
export function arrange(attempt: int): boolean {
  for (let index: int = 0; index < openCount; index++) setWord(openPlace(index), -1);
  const plants = attempt >= Effort.UnplantedAttempts;
  if (!plants && colorBlankCells()) return true;
  setAllOpen(1);
  if (plants) {
    plantMove();
    colorBlankCells();
  }
  const isClean = repairMatches();
  setAllOpen(0);
  return isClean;
}

/** Puts the arrangement on the board. `plane` is the one it began with. */
export function writeArrangement(plane: int): void {
  let index: int = 0;
  for (let x: int = 0; x < word(Setting.Width); x++) {
    const cells = column(plane, x);
    let color0 = column(Plane.Color0, x) & ~cells;
    let color1 = column(Plane.Color1, x) & ~cells;
    let color2 = column(Plane.Color2, x) & ~cells;
    for (let rest = cells; rest !== 0; ) {
      const y = highestBit(rest);
      const color = word(openPlace(index++));
      rest ^= 1 << y;
      color0 |= (color & 1) << y;
      color1 |= ((color >> 1) & 1) << y;
      color2 |= (color >> 2) << y;
    }
    setColumn(Plane.Color0, x, color0);
    setColumn(Plane.Color1, x, color1);
    setColumn(Plane.Color2, x, color2);
    setColumn(Plane.Colored, x, column(Plane.Colored, x) | (cells & ~column(word(Setting.Veiled), x)));
  }
}
