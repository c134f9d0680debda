export const enum Area {
  /** An AreaColor. */
  Color,
  Seeks,
  /** The Kind whose area is put on each target, or -1. */
  Carries,
  IsWholeBoard,
  /** Lines that a blocker can stop. In a level with no such blocker they are among the boxes. */
  Rows,
  Columns,
  BoxCount,
  /** Each is four bytes: left, right, top and bottom, counted from the centre plus Box.Centre. */
  Boxes,
}

export const enum Box {
  Centre = 32,
}

export const enum AreaColor {
  None,
  Commonest,
  Own,
}
