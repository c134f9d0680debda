/** What the engine tells a recorder, with up to four numbers. A plane named in one is valid until the call returns. */
export const enum Event {
  /** The two cells. */
  Swapped,
  /** The cell. */
  Tapped,
  /** The round. Its matches are grouped. */
  Matched,
  /** The centre, the other cell, and the plane of the area. */
  Combined,
  /** The cell, the Kind, and the plane of the area. */
  Fired,
  /** The seeker's cell, its target, the plane of the area, and the Kind carried or -1. */
  Sought,
  /** The plane of the cells that lose a layer, and the row of blockers or -1 for jelly. */
  Hit,
  /** The plane. */
  Painted,
  /** The plane, the round, the points before their multiplier, and that. The score and the goals have moved. */
  Cleared,
  /** The cell, and the shape or -1 for a lit bomb. */
  Created,
  /** Pieces may have fallen or entered. */
  Landed,
  /** From and to. */
  Slid,
  /** The plane. */
  Delivered,
  Shuffled,
  Shifted,
  /** The cell, and the plane of the blockers that spread. */
  Spread,
  /** The plane of the countdowns. */
  Ticked,
  /** The plane of the pieces that have changed their look. */
  Transformed,
  /** The moves left and the points for each. */
  Finale,
}
