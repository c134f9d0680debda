// Groups a round's runs and picture shapes into matches, and works out what each one leaves.
import { inReadingOrder, type Position } from '../../level/position.js';
import { COLORS } from '../../level/tile.js';
import { lowestBit } from '../bits.js';
import { Grid, patternFits } from '../color-grid.js';
import { Cell, Kind } from '../layout.js';
import { type Machine, Reward } from '../machine.js';
import {
  colorAt,
  colorCells,
  columnAt,
  decodePiece,
  fixedCells,
  PieceCode,
  positionOfCell,
  putPiece,
} from '../pieces.js';
import type { Match, Recorder } from '../recorder.js';
import { scratch as sharedScratch, workingBoard } from '../scratch.js';
import { Slot } from '../slots.js';

const s = workingBoard;
const scratch = sharedScratch;

/** The facts kept about a match. Matches that turn out to share a cell are merged, as in union-find. */
const enum Fact {
  Parent,
  Color,
  Runs,
  /** Twice the longest run's length, plus 1 if it is a row, so that a row wins a tie. */
  Longest,
  /** One bit for each picture shape it holds. */
  Pictures,
  /** The best place for its reward as a Rank, or -1. */
  Place,
  Size,
}

/** Orders a match's cells: swapped, then shared by two runs, then lowest, then leftmost. */
const enum Rank {
  Swapped = 2 << 10,
  Shared = 1 << 10,
}

const facts = new Int32Array(Cell.Limit * Fact.Size);
const matchOfCell = new Int16Array(Cell.Limit);
/** For each column, the cells that already belong to a match. */
const claimed = new Int32Array(32);
let factsEnd = 0;
let swappedFirst = -1;
let swappedSecond = -1;

function rootOf(match: number): number {
  let root = match;
  while (facts[root + Fact.Parent] !== root) root = facts[root + Fact.Parent];
  return root;
}

function openMatch(color: number): number {
  const match = factsEnd;
  factsEnd += Fact.Size;
  facts[match + Fact.Parent] = match;
  facts[match + Fact.Color] = color;
  facts[match + Fact.Runs] = facts[match + Fact.Longest] = facts[match + Fact.Pictures] = 0;
  facts[match + Fact.Place] = -1;
  return match;
}

function merge(match: number, other: number): void {
  if (other === match) return;
  facts[other + Fact.Parent] = match;
  facts[match + Fact.Runs] += facts[other + Fact.Runs];
  facts[match + Fact.Longest] = Math.max(facts[match + Fact.Longest], facts[other + Fact.Longest]);
  facts[match + Fact.Pictures] |= facts[other + Fact.Pictures];
  facts[match + Fact.Place] = Math.max(facts[match + Fact.Place], facts[other + Fact.Place]);
}

function addCell(m: Machine, match: number, cell: number, isRun: boolean): void {
  const x = cell >> Cell.XShift;
  const y = cell & Cell.YMask;
  const isClaimed = ((claimed[x] >> y) & 1) !== 0;
  if (isClaimed) merge(match, rootOf(matchOfCell[cell]));
  claimed[x] |= 1 << y;
  matchOfCell[cell] = match;
  // A locked gem stays, so its cell cannot take the reward.
  if (((fixedCells(m, s, columnAt(m, x)) >> y) & 1) !== 0) return;
  const standing =
    cell === swappedFirst || cell === swappedSecond ? Rank.Swapped : isClaimed && isRun ? Rank.Shared : 0;
  facts[match + Fact.Place] = Math.max(facts[match + Fact.Place], standing | ((31 - y) << 5) | (31 - x));
}

function addRun(m: Machine, start: number, step: number, length: number, color: number, runs: number[][] | null): void {
  const match = openMatch(color);
  facts[match + Fact.Runs] = 1;
  facts[match + Fact.Longest] = 2 * length + (step === Cell.Right ? 1 : 0);
  scratch[Slot.RunPoints] += m.runPoints[length];
  for (let part = 0; part < length; part++) addCell(m, match, start + part * step, true);
  runs?.push(Array.from({ length }, (_, part) => start + part * step));
}

function addRunsFrom(m: Machine, x: number, y: number, runs: number[][] | null): void {
  const at = columnAt(m, x);
  const color = colorAt(s, at, y);
  const same = colorCells(s, at, color);
  const height = lowestBit(~(same >> y));
  if (height >= m.minRun && (((same << 1) >> y) & 1) === 0) addRun(m, x * Cell.Right + y, 1, height, color, runs);
  if (x > 0 && colorAt(s, at - m.stride, y) === color) return;
  let width = 1;
  while (x + width < m.width && colorAt(s, at + width * m.stride, y) === color) width++;
  if (width >= m.minRun) addRun(m, x * Cell.Right + y, Cell.Right, width, color, runs);
}

/** Reads the colour grid, which finding the shapes has just loaded. */
function addPicturesFrom(m: Machine, x: number, y: number): void {
  const cell = x * Cell.Right + y;
  const color = colorAt(s, columnAt(m, x), y);
  let match = -1;
  for (let pattern = 0; pattern < m.patterns.length; pattern++) {
    const { shape, offsets } = m.patterns[pattern];
    if (!patternFits(offsets, Grid.Margin + cell, color)) continue;
    if (match < 0) match = ((claimed[x] >> y) & 1) !== 0 ? rootOf(matchOfCell[cell]) : openMatch(color);
    facts[match + Fact.Pictures] |= 1 << shape;
    for (let part = 0; part < offsets.length; part++) addCell(m, match, cell + offsets[part], false);
  }
}

/** Groups the cells in the Run and Shaped slots. `runs`, if given, receives the cells of each run. */
export function groupMatches(
  m: Machine,
  columns: number,
  first: number,
  second: number,
  runs: number[][] | null,
): void {
  factsEnd = 0;
  swappedFirst = first;
  swappedSecond = second;
  scratch[Slot.RunPoints] = 0;
  for (let x = 0; x < m.width; x++) claimed[x] = 0;
  for (let rest = columns; rest !== 0; rest &= rest - 1) {
    const x = lowestBit(rest);
    for (let cells = scratch[Slot.Run + x]; cells !== 0; cells &= cells - 1) addRunsFrom(m, x, lowestBit(cells), runs);
  }
  if (m.patterns.length === 0) return;
  for (let x = 0; x < m.width; x++) {
    for (let cells = scratch[Slot.Shaped + x]; cells !== 0; cells &= cells - 1) addPicturesFrom(m, x, lowestBit(cells));
  }
}

function bestShape(m: Machine, match: number): number {
  for (let shape = 0; shape < m.shapes.length; shape++) {
    const { run, runs } = m.shapes[shape];
    if (run > 0 && facts[match + Fact.Longest] >> 1 >= run) return shape;
    if (runs > 0 && facts[match + Fact.Runs] >= runs) return shape;
    if (((facts[match + Fact.Pictures] >> shape) & 1) !== 0) return shape;
  }
  return -1;
}

/** Puts each grouped match's special on its cleared cell. */
export function placeRewards(m: Machine, recorder: Recorder | null): void {
  for (let match = 0; match < factsEnd; match += Fact.Size) {
    const place = facts[match + Fact.Place];
    if (facts[match + Fact.Parent] !== match || place < 0) continue;
    const shape = bestShape(m, match);
    const reward = shape < 0 ? Reward.None : m.shapes[shape].reward;
    if (reward === Reward.None) continue;
    const laser = facts[match + Fact.Longest] & 1 ? Kind.RowLaser : Kind.ColumnLaser;
    const kind = reward === Reward.LaserAlongRun ? laser : reward;
    const code =
      (kind << PieceCode.KindShift) | (kind === Kind.Rainbow ? 0 : facts[match + Fact.Color] | PieceCode.Colored);
    const x = 31 - (place & 31);
    const y = 31 - ((place >> 5) & 31);
    putPiece(m, s, columnAt(m, x), y, code);
    recorder?.created(positionOfCell(m, x * Cell.Right + y), decodePiece(m, code), m.shapes[shape].name);
  }
}

/** The grouped matches as data, in reading order. */
export function describeMatches(m: Machine, runs: readonly number[][]): Match[] {
  const cells: number[] = [];
  for (let x = 0; x < m.width; x++) {
    for (let rest = claimed[x]; rest !== 0; rest &= rest - 1) cells.push(x * Cell.Right + lowestBit(rest));
  }
  const ownerOf = (cell: number): number => rootOf(matchOfCell[cell]);
  const ordered = (some: readonly number[]): Position[] =>
    some.map((cell) => positionOfCell(m, cell)).sort(inReadingOrder);
  const matches = [...new Set(cells.map(ownerOf))].map((match) => ({
    color: COLORS[facts[match + Fact.Color]],
    cells: ordered(cells.filter((cell) => ownerOf(cell) === match)),
    runs: runs.filter(([cell]) => ownerOf(cell) === match).map(ordered),
    shape: m.shapes[bestShape(m, match)]?.name ?? null,
  }));
  return matches.sort((a, b) => inReadingOrder(a.cells[0], b.cells[0]));
}
