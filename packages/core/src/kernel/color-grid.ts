// The board as one colour a cell, for the few jobs that try single cells: dealing, shuffling and trial swaps.
import { Cell } from './layout.js';
import type { Machine } from './machine.js';
import { colorAt, columnAt } from './pieces.js';

/** Index by `Grid.Margin + cell`. The margin, and bits 26 to 31 of each column, stay -1, so no look needs a range check. */
export const enum Grid {
  Margin = 5 * 32,
  Size = 36 * 32,
}

export const colorGrid: Int8Array = new Int8Array(Grid.Size);

export function loadColorGrid(m: Machine, s: Int32Array): void {
  colorGrid.fill(-1);
  for (let x = 0; x < m.width; x++) {
    const at = columnAt(m, x);
    for (let y = 0; y < m.height; y++) colorGrid[Grid.Margin + x * Cell.Right + y] = colorAt(s, at, y);
  }
}

function lineLength(index: number, step: number, color: number): number {
  let length = 1;
  for (let next = index + step; colorGrid[next] === color; next += step) length++;
  for (let next = index - step; colorGrid[next] === color; next -= step) length++;
  return length;
}

export function patternFits(offsets: Int32Array, anchor: number, color: number): boolean {
  for (let part = 0; part < offsets.length; part++) {
    if (colorGrid[anchor + offsets[part]] !== color) return false;
  }
  return true;
}

/** Whether a run or a picture shape passes through the grid's cell at `index`. */
export function isInMatch(m: Machine, index: number): boolean {
  const color = colorGrid[index];
  if (color < 0) return false;
  if (lineLength(index, 1, color) >= m.minRun || lineLength(index, Cell.Right, color) >= m.minRun) return true;
  for (let pattern = 0; pattern < m.patterns.length; pattern++) {
    const { offsets } = m.patterns[pattern];
    for (let part = 0; part < offsets.length; part++) {
      if (patternFits(offsets, index - offsets[part], color)) return true;
    }
  }
  return false;
}
