/** Masks for the round in play, a word per column from each offset, and its running figures. */
export const enum Slot {
  /** Cells hit, and after the blockers have had their say, cells cleared. All zero between rounds. */
  Hit = 0,
  /** Cells of runs. Valid only for the columns that have one. */
  Run = 32,
  /** Cells of picture shapes. */
  Shaped = 64,
  Fired = 96,
  /** Plain gems that a rainbow combo makes fire. */
  Converted = 128,
  /** Three-in-a-row windows within the runs. */
  Windows = 160,
  /** Cleared pieces outside the runs. */
  Blasted,
  RunPoints,
  /** Set during a move, so that one cut short by a plugin's exception is noticed and cleaned up after. */
  Busy,
  Size,
}

/** Shared by every kernel of a thread: a move runs to its end before another starts. */
export const scratch: Int32Array = new Int32Array(Slot.Size);

export function claimScratch(): void {
  if (scratch[Slot.Busy] !== 0) scratch.fill(0);
  scratch[Slot.Busy] = 1;
}

export function releaseScratch(): void {
  scratch[Slot.Busy] = 0;
}
