/** What the last `play` did. The object is reused. */
export interface TurnFacts {
  rounds: number;
  /** Gems and specials cleared. */
  cleared: number;
  capped: boolean;
  shuffled: boolean;
  /** One bit for each column that the move changed or depended on. */
  footprint: number;
}

export const blankTurn = (): TurnFacts => ({ rounds: 0, cleared: 0, capped: false, shuffled: false, footprint: 0 });
