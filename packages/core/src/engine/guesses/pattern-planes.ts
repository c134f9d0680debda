// The planes that a learned table weighs, in the order of its entries. A change here needs a new table.
import { Plane } from '../state.js';

/** A slot is a cell that lacks only the right gem to make a shape. It is ready if one swap brings that gem. */
export const enum PatternPlane {
  /** The masks that patterns are counted under. */
  Whole = Plane.Patterns,
  Low,
  Wanted,

  /** Whether a cell matches one in the next column, two or three rows down or up. */
  TwoDownRight,
  TwoUpRight,
  ThreeDownRight,
  ThreeUpRight,
  /** Ready slots of a run: filled from beside its line, or along it. */
  RowFromBeside,
  RowAlong,
  ColumnFromBeside,
  ColumnAlong,
  /** Slots of a row whose gem lies two or three rows away in the slot's column, so that a fall may bring it. */
  RowTwoAway,
  RowThreeAway,
  RowFourSlots,
  ColumnFourSlots,
  FiveSlots,
  CrossSlots,
  RowFours,
  ColumnFours,
  Fives,
  Crosses,
  Squares,
  /** Cells that the refill will fill: all, those that like gems await, and those beside another. */
  Gaps,
  GapsOnColumns,
  GapsInRows,
  GapPairs,
  Blocked,

  /** Ready slots whose run takes a wanted cell beside them. */
  RowsOfWanted,
  ColumnsOfWanted,
  /** Wanted cells: in a line with another, on the board's rim, and with no wanted neighbour. */
  WantedAcross,
  WantedDown,
  WantedLow,
  WantedAtSide,
  WantedOnFloor,
  WantedAtTop,
  WantedInCorner,
  WantedAlone,
  WantedColored,
  /** Countdowns with a like neighbour, and those in the lower half. */
  PairedCountdowns,
  LowCountdowns,

  RowLasers,
  ColumnLasers,
  Bombs,
  Rainbows,
  OtherSpecials,
  /** Specials with a like gem next to them, or near them. */
  PairedSpecials,
  NearSpecials,
  /** Ready slots whose run takes a special. */
  ReadySpecials,
  /** Specials beside another: any, rainbows, and bombs. */
  Combos,
  RainbowCombos,
  BombCombos,
  /** Specials a step short of that: diagonal or one apart; and below another in their column. */
  NearCombos,
  StackedSpecials,
  /** What the specials would hit from where they are. */
  LaserRows,
  LaserColumns,
  BombReach,
  End,
}

/** How many planes each group has. Pairs are the six from Plane.SameBelow on. */
export const enum Group {
  Pairs = 6,
  Gems = PatternPlane.RowsOfWanted - PatternPlane.TwoDownRight,
  Targets = PatternPlane.RowLasers - PatternPlane.RowsOfWanted,
  Specials = PatternPlane.End - PatternPlane.RowLasers,
}

/** Where each group's entries start. All but the targets have three sets: for the board, its low half and wanted cells. */
export const enum Entry {
  Pairs = 0,
  Gems = Pairs + 3 * Group.Pairs,
  Specials = Gems + 3 * Group.Gems,
  Targets = Specials + 3 * Group.Specials,
  /** Counts that are capped, since the first few are worth the most. */
  FewMoves = Targets + Group.Targets,
  SomeMoves,
  AnyFour,
  AnyFive,
  AnyCross,
  AnyOfWanted,
  AnyCombo,
  /** Specials, times the wanted cells up to a dozen. */
  UsefulSpecials,
  End,
}
