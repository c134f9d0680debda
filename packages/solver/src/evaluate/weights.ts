/** What things are worth, in moves: 1 is the progress of an ordinary move. */
export interface Weights {
  /** One unit of each goal's effort; for score, what a run of three earns. */
  readonly score: number;
  readonly collect: number;
  readonly jelly: number;
  readonly layers: number;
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
  /** The same where the promise, which holds a part of it, gives way to a search or to the game's end. Default `luck`. */
  readonly fullLuck?: number;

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
  /** The value was learned from what searches found, so that the results of searches of unlike depth can be mixed. */
  readonly isCalibrated?: boolean;
}

export type Profile = 'plain' | 'classic' | 'goals';

/** What self-play taught on one kind of level. All numbers are in 1,024ths. */
export interface Lesson {
  readonly luck: number;
  readonly table: readonly number[];
  /** How to weigh what a search finds against the table. Only the lessons for plain score have it. */
  readonly search?: { readonly fullLuck: number; readonly discount: number; readonly breadth: number };
}
