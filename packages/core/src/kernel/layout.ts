// A state is a header, a few words for each column, a word for each goal, and a plugin source's memory.
//
// Each plane is one word per column, one bit per cell, with bit 0 at the bottom:
//
//     bit 2   G      Color0 = 0b010     red 0, blue 1, green 2, ...
//     bit 1   B      Color1 = 0b100
//     bit 0   R      Colored = 0b111
//
// Here `x` is a column and `y` a bit, so y grows upwards. Unused bits are always zero,
// which makes equal positions equal word for word.

export const enum Head {
  Seed,
  ScoreLow,
  ScoreHigh,
  /** -1 when there is no limit. */
  MovesLeft,
  Flags,
  Size,
}

export const enum Flag {
  /** The cascade cap left runs on the board. */
  Unstable = 1,
  /** Nothing left to chance happens: no random refill and no shuffle. */
  NoChance = 2,
}

export const enum Score {
  /** The low word holds this much; a power of two, so splitting is exact. */
  Base = 0x40000000,
}

/** The words of a column. Those from Marked on exist only in levels that need them, as do the planes after them. */
export const enum Plane {
  Color0,
  Color1,
  Color2,
  Colored,
  /** Not a plane: how many pieces the column's source has given. */
  Cursor,
  /** Specials and ingredients; their kind is spread over the planes from Kind0. */
  Marked,
  Kind0,
}

/** Of the two colourless kinds only the ingredient has bit 0, so one plane tells them apart. */
export const enum Kind {
  Gem,
  RowLaser,
  ColumnLaser,
  Bomb,
  Rainbow,
  Ingredient,
  FirstCustom,
  Limit = 16,
}

/** A move is its left or lower cell, a direction, and whether the right or lower cell is named first. */
export const enum Move {
  Reversed = 1,
  Vertical = 1 << 1,
  YShift = 2,
  XShift = 7,
}

/** One number for a cell, `x << 5 | y`. */
export const enum Cell {
  XShift = 5,
  YMask = 31,
  Right = 32,
  Limit = 1024,
}

/** The constants of the random streams. Changing one changes how stored seeds play. */
export const enum Chance {
  /** 2^32 divided by the golden ratio: consecutive multiples are far apart. */
  Stride = -0x61c88647,
  /** MurmurHash3's 0x85ebca6b and 0xc2b2ae35, as signed words. */
  FirstMix = -0x7a143595,
  SecondMix = -0x3d4d51cb,
  /** A draw keeps this many bits, so that scaling it by a colour count stays within a small integer. */
  DrawBits = 24,
}
