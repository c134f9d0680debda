/** One game, within its move limit. */
export class GameRecord {
  won = false;
  score = 0;
  movesPlayed = 0;
  /** Sums over the moves played. */
  legalMoves = 0;
  cleared = 0;
  rounds = 0;
  shuffles = 0;
  /** The board ran out of moves, or a game with no limit was cut off. */
  dead = false;
  stopped = false;
  /** A countdown ran out. */
  timedOut = false;
  goalsLeft: number[] = [];
  /** Moves it took to win, counting any past the limit; null if it never did. */
  wonAfter: number | null = null;
  /** Simulated moves spent on deciding. */
  nodes = 0;
}
