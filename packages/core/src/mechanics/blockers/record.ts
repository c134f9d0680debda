/** A row of the blocker table. Covers come last. */
export const enum Row {
  Plane,
  /** Layers beyond the first, as a binary number across planes. */
  Layers,
  LayerPlanes,
  /** A set of Ways. */
  HitBy,
  IsCover,
  /** The colour of the matches that hit it, or -1 for any. */
  Color,
  StopsLasers,
  /** The row that it spreads, or -1. */
  Spreads,
  /** The Code of one layer of it. */
  Code,
  Number,
  Size,
}

export const enum Way {
  Run = 1,
  Beside = 2,
  Blast = 4,
}
