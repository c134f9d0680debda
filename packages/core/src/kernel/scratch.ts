// The memory that a move is played in. Every kernel of a thread shares it: a move runs to its end before another starts.
import { GemfallError } from '../error.js';
import { SIMD_BINARY } from './simd-binary.js';
import { Slot } from './slots.js';

/** The routines of assembly/triples.ts. They read the working board. */
interface Simd {
  findRuns(width: number, stride: number): number;
  findSwaps(width: number, stride: number, markedAt: number, fixedAt: number, onlyLoose: number): number;
  surveySwaps(width: number, lowRows: number): number;
  listSwaps(width: number): number;
}

function setUp(): [Simd | null, ArrayBuffer] {
  try {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
    const bytes = Uint8Array.from(atob(SIMD_BINARY), (character) => character.charCodeAt(0));
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } });
    return [exports as unknown as Simd, memory.buffer];
  } catch {
    // An old engine or a content security policy. The cell-by-cell paths play the same game, more slowly.
    return [null, new ArrayBuffer(4 * Slot.Size)];
  }
}

const [routines, buffer] = setUp();

export const simd: Simd | null = routines;
export const scratch: Int32Array = new Int32Array(buffer);

/** The state being played. One array for the life of the thread, so that compiled code can treat it as a constant. */
export const workingBoard: Int32Array = scratch.subarray(Slot.Board);

export function claimScratch(): void {
  if (scratch[Slot.Busy] !== 0) scratch.fill(0, Slot.Hit, Slot.Run);
  scratch[Slot.Busy] = 1;
}

export function releaseScratch(): void {
  if (scratch[Slot.Busy] === 0)
    throw new GemfallError('invalid-plugin', 'plugin code cannot use a game or kernel during a move');
  scratch[Slot.Busy] = 0;
}
