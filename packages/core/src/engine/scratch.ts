// The words that follow the planes. They hold what lasts for one call.
import { Cell, Head, Kind, Plane } from './state.js';

export const enum Size {
  MoveList = 4096,
  /** The colour grid has a margin wider than any run on both sides. */
  Grid = 88 * 32,
  State = 16384,
  SavedStates = 32,
  Plies = 8,
  Weighed = 1 << 14,
  /** Rows of blockers, which have a bit each in a word. */
  Rows = 32,
}

export const enum Turn {
  Rounds = Head.End + 32 * Plane.Limit + 8,
  /** Gems and specials cleared. */
  Cleared,
  Capped,
  Shuffled,
  /** One bit for each column that the move changed or depended on. */
  Footprint,
  /** The swapped cells while they count as such, or -1. */
  First,
  Second,
  IsCombo,
  /** Whether the coming round starts with the cells of the Blast plane hit. */
  IsStruck,
  IsOpening,
  /** One bit for each row of blockers that has lost a layer in this move. */
  DamagedRows,
  /** The same for those that spread or do their idle actions as it ends. */
  DueRows,
  /** Whether the last round's Acts have anything to fire. */
  HasFuses,
  /** Roughly the columns looked at and the pieces moved. Only an opening counts them from zero. */
  Effort,
  /** The cascade cap has dropped such a blast. */
  HasDroppedFuses,
  /** Ingredients that have left in this settling. */
  Delivered,
  /** The columns that have a match, and how many threes in a line their runs hold. */
  MatchedColumns,
  Windows,
  RunCells,
  RunPoints,
  HasPictures,
  /** Where the supply in use starts. */
  Supply,
  /** Set to play only what no chance can change: the first round, with no seeker. */
  OnlyCertain,
  End = Rounds + 32,
}

/** What has happened since a caller last zeroed these. */
export const enum Tally {
  Combos = Turn.End,
  Jelly,
  Delivered,
  Defused,
  Painted,
  /** How many legal swaps make each shape. */
  Fours,
  Fives,
  Ells,
  Tees,
  /** By Kind. */
  Made,
  Fired = Made + Kind.Limit,
  /** By row of blockers. */
  Layers = Fired + Kind.Limit,
  /** Padded, since reals further on need even addresses. */
  End = Layers + Size.Rows + 7,
}

export const enum Work {
  Cells = Tally.End,
  Colors = Cells + Cell.Limit,
  Grid = Colors + Cell.Limit,
  IsOpen = Grid + Size.Grid,
  OpenCells = IsOpen + Size.Grid,
  Site = OpenCells + Cell.Limit,
  Bag = Site + 32,
  FullBag = Bag + 8,
  MatchOfCell = FullBag + 8,
  Matches = MatchOfCell + Cell.Limit,
  Seekers = Matches + 16 * Cell.Limit,
  Acts = Seekers + 2 * Cell.Limit,
  Fuses = Acts + Cell.Limit,
  /** What each spawner has given in this settling. */
  Spawned = Fuses + 2 * Cell.Limit,
  /** Whatever a routine takes or gives besides its arguments. */
  Exchange = Spawned + 64,
  Weights = Exchange + 64,
  /** A learned table, and the counts that it last weighed. */
  Table = Weights + 128,
  Counts = Table + 256,
  /** Two reals and a move for each saved state of a look-ahead, and a real for each move of a list. */
  Outlooks = Counts + 256,
  Values = Outlooks + 6 * Size.SavedStates,
  Heat = Values + 2 * Size.MoveList,
  /** What a packer packs, and the result. */
  Fields = Heat + Cell.Limit,
  Packed = Fields + 2 * Size.State,
  MoveLists = Packed + Size.State,
  SavedStates = MoveLists + Size.Plies * Size.MoveList,
  /** Boards that a learned table has weighed, by their hash. */
  Weighed = SavedStates + Size.SavedStates * Size.State,
  End = Weighed + 4 * Size.Weighed,
}
