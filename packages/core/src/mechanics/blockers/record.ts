/**
 * A row of the blocker table. They lie in the order of their Places, so whatever can lie over a row comes after it.
 * Edges follow in a list of their own, with two records for each row: one for each way that an edge can lie.
 */
export const enum Row {
  Plane,
  /** Layers beyond the first, as a binary number across planes. */
  Layers,
  LayerPlanes,
  Place,
  /** The plane that marks all things of its Place. */
  PlacePlane,
  /** The planes of the covers and of the coats, where those can lie over it, and otherwise Blank. */
  CoversOver,
  CoatsOver,
  /** Whether it is a cover that later ones can lie over. */
  IsStacked,
  /** A set of Ways. */
  HitBy,
  /** The colour of the matches that hit it, or -1 for any. */
  Color,
  StopsLasers,
  Hides,
  IsEndless,
  /** Whether nothing removes it, but a Counter of one of its groups. */
  IsLasting,
  /** The row that it spreads, or -1. */
  Spreads,
  /** The Code of one layer of it. */
  Code,
  Number,
  /** The record that goals name it by. */
  Subject,
  /** Its stretch of the list of groups. */
  Groups,
  GroupsEnd,
  /** The Counter that opens it or 0, and whether it or any of its groups has one. */
  Counter,
  HasCounters,
  /** Its place in the list of Actors if it does anything when it is hit, or -1. */
  Actor,
  Size,
}

export const enum Place {
  Loose,
  Fixed,
  Coat,
  Cover,
  EdgeRight,
  EdgeBelow,
}

export const enum Way {
  Run = 1,
  Beside = 2,
  Blast = 4,
}
