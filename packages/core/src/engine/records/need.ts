import { Plane } from '../state.js';

/**
 * Something that a goal needs, such as keys for the chest over its jelly. A goal's needs are listed together, starting
 * with the goal itself, and each comes before those that it asks for.
 */
export const enum Need {
  /** As in a Goal. */
  Aim,
  Subject,
  /** What one of it costs; 0 for the goal itself, which has a weight of its own. */
  Price,
  /** The layers beyond the first of a thing that has yet to come. */
  FreshLayers,
  Hindrances,
  HindrancesEnd,
  Makers,
  MakersEnd,
  /** How many are asked for, and how much that matters. The engine writes these. */
  Asked,
  Urgency,
  Size,
}

/** Things that can be in the way of a need: one group, or else all of a row that are in none. */
export const enum Hindrance {
  Row,
  Group,
  /** The plane of the cells on which it matters. */
  Mask,
  /** The Need that opens it, or 0 if it is hit. */
  Opener,
  /** What a layer costs, and what a thing does for what it leaves behind. */
  Price,
  Legacy,
  Size,
}

/** A way to get more of a need: the Need that brings it, and how much each one of that brings. */
export const enum Maker {
  Need,
  Yield,
  Size,
}

/** A row that is better gone, whatever the goals. */
export const enum Burden {
  Row,
  /** For each layer. */
  Price,
  /** The word that counts its quiet moves or 0, and what each of those costs for each thing. */
  WaitedAt,
  WaitPrice,
  Size,
}

/** Prices, yields and urgencies are counted in parts of a move, a thing or the whole. */
export const enum Parts {
  Whole = 256,
}

/** While a need is weighed, its cells and the others above them lie in planes that are free between moves. */
export const enum NeedPlane {
  Cells = Plane.Candidates,
  Above = Plane.Losing,
}
