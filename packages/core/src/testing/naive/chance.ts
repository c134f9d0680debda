import type { Square } from './board.js';

/** What the rules leave to chance. The naive engine says what is allowed, and is told what happened. */
export interface Chance {
  /** The colour letter at one position of a column's random stream. */
  columnGem(column: number, position: number): string;
  /** The colour letter that a source other than its column's highest sends to a cell. */
  otherGem(at: Square): string;
  /** Which of the gems that have just entered a due spawner takes. */
  spawnOn(allowed: readonly Square[], becomes: (gem: Square) => string): Square;
  /** Whether a spawner's `share` takes this gem. */
  shares(gem: Square, becomes: string): boolean;
  /** A refill is over, and these cells hold what it brought. */
  entered(squares: readonly Square[]): void;
  target(seeker: Square, allowed: readonly Square[]): Square;
  /** Where an action puts its next thing, and which. The answer has a colour in place of any `?`. */
  placed(actor: string, allowed: readonly Square[], things: (square: Square) => readonly string[]): [Square, string];
  overgrown(blocker: string, allowed: readonly Square[]): Square;
  /** Which gem becomes a special, and the name of the special. */
  transformed(allowed: readonly Square[], specials: readonly string[]): [Square, string];
}
