/** A row that waits for more than one quiet move before it spreads or does its `onIdle`. */
export const enum Patience {
  /** The row's Number. */
  Row,
  Moves,
  /** The word of the state that holds how many quiet moves it has counted. */
  WaitedAt,
  Size,
}
