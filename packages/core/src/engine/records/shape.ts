export const enum Shape {
  /** The shortest run and the fewest runs it needs; both 0 for a picture. */
  Run,
  Runs,
  /** A Kind or a Reward. */
  Reward,
  Size,
}

export const enum Reward {
  None = -1,
  LaserAlong = -2,
  LaserAcross = -3,
}

/** One orientation of a picture shape. Its cells follow, as offsets in the colour grid from the first. */
export const enum Pattern {
  Shape,
  Length,
  Offsets,
}
