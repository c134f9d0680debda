/** What a level can do that a search, a view or the lab has to allow for. */
export const ABILITIES = [
  /** A move can depend on, or change, more than the columns in its footprint, so distant moves may not commute. */
  'reachesFar',
  /** Mirroring a position may not mirror its future. */
  'favoursASide',
  /** A colour can come to the board other than through the queues and the random refill. */
  'addsColors',
  /** Blockers, specials, jelly or paint can appear other than by queue or reward, so a goal can move away. */
  'addsThings',
  /** A gem can leave the board outside a run, or be collected twice. */
  'takesLoneGems',
  /** What happens can depend on how far the goals are, so being further along may be worse. */
  'heedsGoals',
  /** The score can depend on how many moves are left. */
  'heedsMovesLeft',
  // What the seed decides before the game is won.
  'dealsByChance',
  'refillsByChance',
  'shuffles',
  'choosesByChance',
] as const;

export type Ability = (typeof ABILITIES)[number];
