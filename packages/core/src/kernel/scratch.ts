// The memory that a move is played in. Every kernel of a thread shares it: a move runs to its end before another starts.
import { GemfallError } from '../error.js';
import { Slot } from './slots.js';

function reserveMemory(): WebAssembly.Memory | null {
  try {
    return new WebAssembly.Memory({ initial: 1, maximum: 1 });
  } catch {
    return null;
  }
}

export const simdMemory: WebAssembly.Memory | null = reserveMemory();
export const scratch: Int32Array = new Int32Array(simdMemory?.buffer ?? new ArrayBuffer(4 * Slot.Size));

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
