// A state is one stretch of words: those that a level's mechanics ask for, then the head, then its planes.
//
// A plane has one bit for each cell: a column at a time, with bit 0 at the top.
//
//     bit 0   R      Color0  = 0b010     red 0, blue 1, green 2, ...
//     bit 1   B      Color1  = 0b100
//     bit 2   G      Colored = 0b111
//
// Bits off the board are always zero. Equal positions are then equal word for word, and a look past the left edge,
// which lands at the end of the plane before, sees nothing.

export const enum Head {
  /** The level's own words are allocated downwards from here. */
  Seed = 6144,
  ScoreLow,
  ScoreHigh,
  /** -1 when there is no limit. */
  MovesLeft,
  Flags,
  /** How many choices chance has made, other than refills and shuffles. */
  Choices,
  /** Where the planes start, after two blank words. */
  End = Seed + 8,
}

export const enum Flag {
  /** The board may hold matches or gaps, as when the cascade cap has ended a move. */
  Unstable = 1,
  /** Nothing hidden enters the board, and it is never shuffled. */
  NoChance = 2,
  Won = 4,
  /** A countdown ran out. */
  Lost = 8,
}

export const enum Score {
  /** The low word holds this much; a power of two, so splitting is exact. */
  Base = 0x40000000,
}

export const enum Plane {
  Color0,
  Color1,
  Color2,
  Colored,
  /** Fixed blockers, and whatever has a cover. */
  Fixed,
  /** Ingredients, loose blockers and lit bombs, and whatever has a coat. */
  Inert,
  Special,
  /** A special's place in the level's table, as a binary number across planes. Mechanics add their planes after it. */
  Kind0,

  // The level's topology.
  /** Always empty. It stands in for any plane that a level lacks. */
  Blank = 256,
  Cells,
  /** Places from which a piece falls straight on to the next row. */
  Links,
  /** Holes that pieces fall past. */
  Shafts,
  /** The highest source of each column, and all the sources. */
  Sources,
  AllSources,
  /** Cells with a neighbour on that side and no wall between. */
  OpenRight,
  OpenBelow,
  SlidesFromLeft,
  SlidesFromRight,
  /** Walls, marked as edges are. */
  WallsRight,
  WallsBelow,
  PortalEnds,
  Exits,
  OnBelts,
  /** Cells drawn as `?`. */
  Dealt,

  // What a round works with. Each is written before it is read.
  /** The middles of three in a row, and of three in a column. */
  RowMiddles,
  ColumnMiddles,
  /** Cells that share a run with their neighbour on that side. */
  JoinedRight,
  JoinedBelow,
  /** The first cell of each picture shape. */
  Anchors,
  Runs,
  Matched,
  Grouped,
  /** Cells that reach those beside them: matches, and pieces that a rainbow hits for their colour. */
  Touching,
  /** The area of one special, and of all so far. */
  Reach,
  Blast,
  Fired,
  Converted,
  Seeking,
  Relit,
  Painting,
  Cleared,
  Losing,
  /** Edges that stop lasers. */
  StopsRight,
  StopsBelow,
  /** Cells whose top thing, as the round began, may have a Counter. */
  Openable,
  /** Actors that wait as seekers, and the cells that the one in flight passes over. */
  Fused,
  Spared,
  /** The links and slides that fixed cells and edges leave open. */
  OpenLinks,
  OpenFromLeft,
  OpenFromRight,
  /** Pieces that have just entered. */
  Fresh,
  /** For use within one function. */
  Spare,
  Candidates,

  // What listing moves works with: whether a cell matches each of six nearby ones, then the moves by kind.
  SameBelow,
  SameTwoBelow,
  SameRight,
  SameTwoRight,
  SameBelowRight,
  SameAboveRight,
  Movable,
  /** Rainbows that can be combined, what they combine with by colour, and the specials that any swap fires. */
  Rainbows,
  Partners,
  Triggers,
  SwapsAcross,
  SwapsDown,
  SwapsBackAcross,
  SwapsBackDown,
  Taps,

  /** What a learned table weighs; see guesses/pattern-planes.ts. */
  Patterns,

  /** Tables that mechanics add. */
  FirstTable = Patterns + 96,
  Limit = 512,
}

/** The standard specials, in the order of their table. */
export const enum Kind {
  RowLaser,
  ColumnLaser,
  Bomb,
  Rainbow,
  Limit = 16,
}

/** One number for a cell: `column << 5 | row`. */
export const enum Cell {
  ColumnShift = 5,
  RowMask = 31,
  Right = 32,
  Limit = 1024,
}

/** A move is one of these plus its left or upper cell, so that a list of moves is in rising order. */
export const enum Move {
  Across = 0,
  Down = 1 << 10,
  /** Added to either when the right or lower cell is named first. */
  Reversed = 2 << 10,
  Tap = 4 << 10,
  CellMask = Cell.Limit - 1,
}

/**
 * What to draw in a cell, as one number. Its low bits stand for the planes from Color0 to Special. Above them come one
 * more plane to mark, if not 0, and a binary number with the first of the planes that hold it.
 */
export const enum Code {
  ColorMask = 7,
  Colored = 1 << Plane.Colored,
  Fixed = 1 << Plane.Fixed,
  Inert = 1 << Plane.Inert,
  Special = 1 << Plane.Special,
  TagShift = 7,
  NumberAtShift = 15,
  NumberShift = 23,
  PlaneMask = 255,
}
