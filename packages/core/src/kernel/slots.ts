/** Word offsets into the scratch memory, which the SIMD routines share. A mask has a word for each column. */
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
  RunCells,
  /** Cleared pieces outside the runs. */
  Blasted,
  RunPoints,
  MayHaveCombo,
  LowSwaps,
  RowPairs,
  ColumnPairs,
  NearPairs,
  /** Set during a move, so that one cut short by a plugin's exception is noticed and cleaned up after. */
  Busy,

  /** Two words for each column, across and upward, with a bit at each swap's left or lower cell. */
  Swaps = 192,
  /** Likewise, those that make more than a run of three. */
  BigSwaps = 256,

  // The SIMD routines' own planes. They read four words before and after the board's width, hence the spacing.
  Color0 = 324,
  Color1 = 364,
  Color2 = 404,
  Colored = 444,
  Marked = 484,
  Loose = 524,
  SameUp = 564,
  SameTwoUp = 604,
  SameRight = 644,
  SameTwoRight = 684,
  SameUpRight = 724,
  SameDownRight = 764,

  /** The cells that are not holes, for the level that last used the SIMD gravity. */
  Cells = 832,

  Moves = 1024,
  /** The state being played. Offset by the header, so that its first column is aligned. */
  Board = 4099,
  /** One page of WebAssembly memory. */
  Size = 16384,
}
