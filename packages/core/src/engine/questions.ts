/** What chance decides, as the engine asks it of whoever stands in. Each has chance's own answer, and up to two numbers. */
export const enum Question {
  /** A cell of a plane: for a seeker, for spreading, for a `put`, and for a special of the finale or a booster. */
  Target,
  Growth,
  Placement,
  Special,
  /** A place in the list of things of a Deed. */
  Thing,
  /** The colour of a `?` that is left. */
  Color,
  /** The Kind of one of the finale's lasers. */
  Laser,
  /** The Code of what enters at a source's cell, or 0. Only sources that give one piece at a time ask. */
  Entry,
  /** The cell of the Candidates that a Spawner takes when it is due; and whether it takes the nth of them as its share. */
  Gift,
  Share,
}
