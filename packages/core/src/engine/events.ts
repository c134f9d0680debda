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
  /** The Actor's number, its first cell, and the plane of the area. */
  Blasted,
  /** The seeker's cell, its target, its Actor's number or -1, and the Kind carried or -1. The area is in Reach. */
  Sought,
  /** The plane of the cells that have lost layers, the row of blockers or -1 for jelly, and its Place. */
  Hit,
  /** A plane that holds the group's cells that were reached, the Group, and whether it only went with another. */
  GroupHit,
  /** The plane of the covers that went with a group, and their row. */
  Swept,
  /** The round's further hits are those of `opensBy`. */
  Opening,
  /** The plane. */
  Painted,
  /** The plane, the round, the points before their multiplier, and that. The score and the goals have moved. */
  Cleared,
  /** The cell, and the shape or -1 for a lit bomb. */
  Created,
  /** The cell, and the Form of what an action has left or put there. */
  Placed,
  /** The Actor's number, its first cell, and the Verb of an action that is over. */
  Acted,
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
