// A round can start with cells that are hit already, which wait in the Blast plane.

import { mark } from '../cells.js';
import { type int, setWord, word } from '../lanes.js';
import { clearPlane } from '../planes.js';
import { Turn } from '../scratch.js';
import { Plane } from '../state.js';

/** Has the coming round played even without a match. @noinline */
export function beginStrike(): void {
  if (word(Turn.IsStruck) === 0) clearPlane(Plane.Blast);
  setWord(Turn.IsStruck, 1);
}

export function strike(cell: int): void {
  beginStrike();
  mark(Plane.Blast, cell);
}
