/** What things are worth, in moves: 1 is the progress of an ordinary move. */
export interface Weights {
  /** One unit of each goal's effort; for score, what a run of three earns. */
  readonly score: number;
  readonly collect: number;
  readonly jelly: number;
  readonly crates: number;
  readonly ingredients: number;
  readonly fire: number;
  readonly combo: number;
  readonly defuse: number;
  readonly win: number;
  /** What a countdown costs with one move left on it, and each cell of a spreading blocker that no goal needs. */
  readonly countdown: number;
  readonly growth: number;
  /** Each piece cleared, whatever the goals. */
  readonly cleared: number;
  /** Each piece cleared while the refill is left out, times the next round's number: the cascades it may bring. */
  readonly luck: number;

  /** The counts of a kernel's Survey and SetUps. */
  readonly swaps: number;
  readonly lowSwaps: number;
  readonly rowPairs: number;
  readonly columnPairs: number;
  readonly nearPairs: number;
  readonly targetPairs: number;
  readonly empty: number;
  readonly fixed: number;
  readonly lasers: number;
  readonly bombs: number;
  readonly rainbows: number;
  readonly specialPairs: number;
  readonly four: number;
  readonly five: number;
  readonly cross: number;
  /** A learned table, which takes the place of those counts' weights. */
  readonly table?: readonly number[];

  /** The share of a later move's gain that survives the refills before it. */
  readonly discount: number;
  /** The share of a position's promise that still counts when its moves have been searched. */
  readonly breadth: number;
  /** How many sampled refills the planner's ranking by the gems in sight counts as. With 0 it goes by samples alone. */
  readonly foresight: number;
}

export type Profile = 'plain' | 'classic' | 'goals';

/** What self-play taught on one kind of level. Both are in 1,024ths of a move. */
export interface Lesson {
  readonly luck: number;
  readonly table: readonly number[];
}
