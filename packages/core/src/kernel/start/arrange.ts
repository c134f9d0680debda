// Dealing and shuffling both colour some cells so that the board has no match and has a move.
// Each attempt colours them in order, then repairs what still matches. Later attempts first plant a move.
import { lowestBit } from '../bits.js';
import { below, streamWord } from '../chance.js';
import { colorGrid, Grid, isInMatch } from '../color-grid.js';
import { Cell, Plane } from '../layout.js';
import type { Machine } from '../machine.js';
import { columnAt, writeAcross } from '../pieces.js';
import { workingBoard } from '../scratch.js';

const s = workingBoard;

const enum Effort {
  /** Repair passes over the cells in one attempt. */
  Passes = 60,
  UnplantedAttempts = 4,
  MinAttempts = 12,
  /** Places tried for a planted move, for each cell to colour. */
  SitesPerCell = 5,
  /** Further attempts, times the cells to colour: small boards are cheap and need the most luck. */
  CellAttempts = 6000,
}

/** Where the colours come from. */
export interface ColorSupply {
  /** A colour for a blank cell, if possible not one of the `refused` bits. */
  take(refused: number): number;
  /** Takes this very colour; false if there is none. */
  takeExactly(color: number): boolean;
  putBack(color: number): void;
  /** Changes the colour of the cell at grid `index`, which is in a match. */
  repair(m: Machine, index: number): void;
}

/** The cells to colour, as indexes into the colour grid. */
export const openCells: Int16Array = new Int16Array(Cell.Limit);
const isOpen = new Uint8Array(Grid.Size);
const site = new Int32Array(32);
const stream = Int32Array.of(0, 0);
let openCount = 0;

export const nextWord = (): number => streamWord(stream[0], stream[1]++);
export const attemptsAllowed = (): number =>
  Effort.MinAttempts + Math.floor(Effort.CellAttempts / Math.max(16, openCount));

/** A random cell that may still be recoloured, or -1. */
export function pickOpenCell(): number {
  const index = openCells[below(nextWord(), openCount)];
  return isOpen[index] !== 0 ? index : -1;
}

/** Starts an arrangement of the cells in `masks`, a word per column. The colour grid must hold the rest of the board. */
export function beginArranging(m: Machine, masks: Int32Array, key: number): number {
  stream[0] = key;
  stream[1] = 0;
  isOpen.fill(0);
  openCount = 0;
  for (let x = 0; x < m.width; x++) {
    for (let rest = masks[x]; rest !== 0; rest &= rest - 1)
      openCells[openCount++] = Grid.Margin + x * Cell.Right + lowestBit(rest);
  }
  return openCount;
}

const takesColor = (index: number): boolean => isOpen[index] === 1 || colorGrid[index] >= 0;

/** Fills `site` with a random line that lacks one cell, and a neighbour of the gap. Returns whether all can hold gems. */
function pickSite(m: Machine): boolean {
  const chosen = openCells[below(nextWord(), openCount)];
  const step = nextWord() & 1 ? 1 : Cell.Right;
  const start = chosen - below(nextWord(), m.minRun) * step;
  const gap = below(nextWord(), m.minRun);
  const sideways = (nextWord() & 1 ? 1 : -1) * (Cell.Right + 1 - step);
  const lengthways = gap === 0 ? -step : gap === m.minRun - 1 ? step : sideways;
  const donor = start + gap * step + (nextWord() & 1 ? sideways : lengthways);
  let fits = takesColor(donor);
  for (let part = 0; part < m.minRun; part++) {
    site[part] = part === gap ? donor : start + part * step;
    fits &&= takesColor(start + part * step);
  }
  return fits;
}

/** Gives one colour to cells that a single swap would line up. */
function plantMove(m: Machine, supply: ColorSupply): void {
  // Among many holes and blockers, few places have room for a move.
  for (let tries = Effort.SitesPerCell * openCount; !pickSite(m) && tries > 0; ) tries--;
  let color = supply.take(0);
  supply.putBack(color);
  // A gem drawn there decides the colour.
  for (let part = 0; part < m.minRun; part++) if (colorGrid[site[part]] >= 0) color = colorGrid[site[part]];
  for (let part = 0; part < m.minRun; part++) {
    if (isOpen[site[part]] !== 1 || !supply.takeExactly(color)) continue;
    colorGrid[site[part]] = color;
    isOpen[site[part]] = 0;
  }
}

function colorCell(m: Machine, supply: ColorSupply, index: number): boolean {
  for (let refused = 0; ; ) {
    const color = supply.take(refused);
    colorGrid[index] = color;
    if (!isInMatch(m, index)) return true;
    if (((refused >> color) & 1) !== 0) return false;
    refused |= 1 << color;
    supply.putBack(color);
  }
}

function repairMatches(m: Machine, supply: ColorSupply): boolean {
  for (let pass = 0; pass <= Effort.Passes; pass++) {
    let isClean = true;
    for (let cell = 0; cell < openCount; cell++) {
      const index = openCells[cell];
      if (!isInMatch(m, index)) continue;
      isClean = false;
      if (isOpen[index] !== 0 && pass < Effort.Passes) supply.repair(m, index);
    }
    if (isClean) return true;
  }
  return false;
}

/** Colours the open cells of the grid from a full supply. Returns whether none of them is in a match. */
export function arrange(m: Machine, supply: ColorSupply, attempt: number): boolean {
  for (let cell = 0; cell < openCount; cell++) {
    colorGrid[openCells[cell]] = -1;
    isOpen[openCells[cell]] = 1;
  }
  const plants = attempt >= Effort.UnplantedAttempts;
  if (plants) plantMove(m, supply);
  let isClean = !plants;
  for (let cell = 0; cell < openCount; cell++) {
    if (isOpen[openCells[cell]] !== 0 && !colorCell(m, supply, openCells[cell])) isClean = false;
  }
  return isClean || repairMatches(m, supply);
}

export function writeArrangement(m: Machine): void {
  for (let open = 0; open < openCount; open++) {
    const cell = openCells[open] - Grid.Margin;
    const at = columnAt(m, cell >> Cell.XShift);
    writeAcross(s, at + Plane.Color0, 3, cell & Cell.YMask, colorGrid[openCells[open]]);
    s[at + Plane.Colored] |= 1 << (cell & Cell.YMask);
  }
}
