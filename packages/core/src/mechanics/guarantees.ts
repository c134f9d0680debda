/**
 * What pruning may assume. A shortcut is taken only where every mechanic in use gives the guarantees that it needs.
 * None has a default, so a new mechanic does not compile until it has answered each.
 */
export interface Guarantees {
  /** What a move does depends only on the columns in its footprint, so that distant moves commute. */
  readonly isLocal: boolean;
  /** Mirroring a position mirrors its future. */
  readonly mirrors: boolean;
  /** No colour comes to the board but through the queues and the random refill. */
  readonly addsNoColor: boolean;
  /** Gems leave the board only in runs, and each is collected once. */
  readonly clearsOnlyRuns: boolean;
  /** Chance picks no cell for it before the game is decided. */
  readonly choosesNothing: boolean;
  /** What happens never depends on how far the goals are, so being further along is never worse. */
  readonly ignoresGoals: boolean;
  /** The score never depends on how many moves are left. */
  readonly ignoresMovesLeft: boolean;
}
