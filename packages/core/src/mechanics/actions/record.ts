/** A row or a special that has actions. They are listed in the order in which they act. */
export const enum Actor {
  /** Its three lists of Deeds lie one after another. */
  OnHit,
  OnBreak,
  OnIdle,
  End,
  /** Its Row, or 0 for a special; and its Kind, or -1 for a row. */
  Row,
  Kind,
  Size,
}

/** One action of a list. */
export const enum Deed {
  Verb,
  /** The Things that chance picks from. */
  Things,
  ThingCount,
  /** How many it puts, or 0 for all. */
  Count,
  Within,
  /** The Area that it fires. */
  Area,
  Size,
}

export const enum Verb {
  Leave,
  Put,
  Fire,
}

export const enum Thing {
  Form,
  /** The Code to draw. */
  Code,
  /** The Row of a cover or a coat. */
  Row,
  Size,
}

export const enum Form {
  /** A piece or a blocker; then one written with `?`. */
  Whole,
  AnyColor,
  Covering,
  /** Under whatever the cell holds. */
  Jelly,
  Paint,
}

/** One thing's turn to act, as one number, so that sorting the numbers orders the turns. */
export const enum Act {
  IsBroken = 128,
  /** A group's place in their list, plus 1. */
  GroupMask = 63,
  ColumnShift = 8,
  RowShift = 13,
  ActorShift = 18,
}
