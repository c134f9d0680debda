// A compiled level, as the engine reads it. Its settings point at its records, which are described beside the code that
// reads them.
import { Work } from './scratch.js';
import { Kind } from './state.js';

/** A list takes two settings: where its first record is, and where its last one ends. */
export const enum Setting {
  /** Address 0 stands for no record and no word. */
  Features = 1,
  Obstacles,
  Width,
  Height,
  /** The state's first word and its number of planes. */
  StateStart,
  StatePlanes,
  /** The planes besides colour that can move with a piece, and where those that move with a belt end. */
  LooseStart,
  LooseEnd,
  ContentEnd,
  /** Where the state counts what each column's source has given. */
  Cursors,
  MinRun,
  MaxCascades,
  /** One bit for each colour that dealing may fall back on. */
  DealtColors,

  /** Points for each three in a line, or -1 when runs must be scored by their length. */
  WindowPoints,
  RunPoints,
  BlastedPoints,
  ClearedPoints,
  SpareMovePoints,
  Multipliers,
  MultipliersEnd,

  // How many planes a number takes.
  KindPlanes,
  CountdownPlanes,
  JellyPlanes,
  // Planes, each Blank in a level that lacks it.
  Ingredients,
  LitBombs,
  Countdowns,
  Covered,
  Coated,
  /** Pieces whose colour a cover hides. */
  Veiled,
  Jelly,
  /** Edges of any row, marked at the place to their left or above them. */
  EdgesRight,
  EdgesBelow,
  Paint,
  /** The plane of the places that a blast can cover: the cells, and the holes too where edges may stand by them. */
  InRange,
  /** Sets of Kinds. The rainbow is among the first. */
  ColorlessKinds,
  PassiveKinds,

  Shapes,
  ShapesEnd,
  Patterns,
  PatternsEnd,
  Goals,
  GoalsEnd,
  /** The goals go on with those that count for Counters. */
  CountersEnd,
  /** Coats and covers are the last of the rows, and the edges follow those. */
  Rows,
  RowsEnd,
  Coverings,
  EdgesEnd,
  Groups,
  GroupsEnd,
  Actors,
  ActorsEnd,
  Patiences,
  PatiencesEnd,
  /** For a `?` that an action leaves: a draw below entry c, and no earlier entry, is colour c. */
  Thresholds,
  /** For guesses, in levels with obstacles: where each goal's Needs start, and the last end; or 0. */
  Needs,
  Burdens,
  BurdensEnd,
  /** The rows that spread, in table order. */
  Growths,
  GrowthsEnd,
  Portals,
  PortalsEnd,
  ExtraSources,
  ExtraSourcesEnd,
  /** Each belt is its length and then its cells. */
  Belts,
  BeltsEnd,
  Spawners,
  SpawnersEnd,
  /** For each cell, how many cells an ingredient has to pass from there; and the most of those. */
  WaysOut,
  LongestWayOut,

  /** By Kind, an Area. */
  Areas,
  /** By `first * Kind.Limit + second`, an Area or 0. */
  Combos = Areas + Kind.Limit,
  /** For each column, its number times the stride of the random streams. */
  StreamStarts = Combos + Kind.Limit * Kind.Limit,
  Count = StreamStarts + 32,
  Records = Work.End,
  End = Records + (1 << 18),
}

/** A stage runs only in levels that have its bit. */
export const enum Feature {
  Rewards = 1,
  /** A lone run of three earns something, so no match may skip being grouped. */
  RewardsTriples = 1 << 1,
  /** The only picture shape is the 2x2. */
  Squares = 1 << 2,
  /** Other pictures or run lengths: matches are found cell by cell. */
  OddMatches = 1 << 3,
  SwapIntoEmpty = 1 << 4,
  FreeSwaps = 1 << 5,
  Taps = 1 << 6,
  Shuffles = 1 << 7,
  Blockers = 1 << 9,
  RainbowHitsBeside = 1 << 10,
  Jelly = 1 << 11,
  BareJelly = 1 << 12,
  Paint = 1 << 13,
  DoubleBombs = 1 << 14,
  Ingredients = 1 << 15,
  Slides = 1 << 16,
  Portals = 1 << 17,
  ExtraSources = 1 << 18,
  Spawners = 1 << 19,
  Belts = 1 << 20,
  Spreading = 1 << 21,
  Countdowns = 1 << 22,
  Finale = 1 << 23,
  CollectGoals = 1 << 24,
  FireGoals = 1 << 25,
  Plugins = 1 << 26,
  PluginSource = 1 << 27,
  /** A cell may be out of reach of its column's highest source. */
  Shelters = 1 << 28,
  /** Runs earn other than the same for each three in a line. */
  ScoresByLength = 1 << 29,
}

/** A second word of Features, for what tables of obstacles can ask for. */
export const enum Obstacle {
  Edges = 1,
  /** A special other than the rainbow has no colour. */
  Colorless = 1 << 1,
  GroupColors = 1 << 2,
  /** A cover lies over a fixed group. */
  CoveredGroups = 1 << 3,
  /** A goal or an opener counts things that lose their last layer. */
  Destroying = 1 << 4,
  Openers = 1 << 5,
  /** Something acts when it is hit; some of those are specials; something acts when it is left alone. */
  Acts = 1 << 6,
  SpecialActs = 1 << 7,
  IdleActs = 1 << 8,
}

/** Where new pieces come from. There is room for two: a level's own, and the part of it that a player sees. */
export const enum Supply {
  /** Where n colours are equally likely, a draw times n, plus the bias, gives a place in the palette. Else both are 0. */
  EvenCount,
  EvenBias,
  /** The colour at each place, a byte for each. */
  Palette,
  /** One bit for each column that draws at random once its queue is used up. */
  Endless = Palette + 2,
  /** A set of Feeds. */
  Feeds,
  /** A draw below entry c, and no earlier entry, is colour c. */
  Thresholds,
  /** For each column, where its queue of Codes starts within the supply, and where the 0 that ends it is. */
  Queues = Thresholds + 8,
  QueueEnds = Queues + 32,
  Pieces = QueueEnds + 32,
  Size = 1 << 18,
  Real = Setting.End,
  Seen = Real + Size,
  End = Seen + Size,
}

export const enum Feed {
  /** Random gems and queues of plain gems enter as the pieces fall, in all columns at once. */
  Random = 1,
  Queued = 2,
  /** Other queues and plugin sources are asked afterwards, a piece at a time. */
  OneByOne = 4,
}

/** In a Queued supply, each word holds its own gem's Code and, above it, those of the next ones. */
export const enum Preview {
  Gems = 4,
  GemBits = 4,
  GemMask = (1 << GemBits) - 1,
}
