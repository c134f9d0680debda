export const enum Goal {
  Aim,
  /** A colour or -1, a row of blockers, or a set of Kinds; for a combo two sets, 16 bits apart. */
  Subject,
  /** The word of the state that holds what is left, or 0 if that is read off the board. */
  At,
  ScoreHigh,
  ScoreLow,
  Size,
}

export const enum Aim {
  Collect,
  Score,
  Clear,
  Jelly,
  Break,
  Destroy,
  Ingredients,
  Fire,
  Combo,
  Defuse,
  Paint,
  Custom,
}
