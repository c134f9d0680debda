import type { FireCause, Match } from '../game/step.js';
import type { Position } from '../level/position.js';
import type { Tile } from '../level/tile.js';

export type { FireCause, Match };
export type Blocker = 'crate' | 'lock' | 'jelly';

/** Told about each event of a move as the kernel plays it. Search passes none. */
export interface Recorder {
  swapped(from: Position, to: Position): void;
  matched(round: number, matches: Match[]): void;
  combined(centre: Position, other: Position, area: Position[]): void;
  fired(at: Position, special: string, area: Position[], cause: FireCause): void;
  /** Each cell loses one layer. */
  hit(blocker: Blocker, cells: Position[]): void;
  /** Called once the pieces are gone and the score and goals have moved. */
  cleared(round: number, cells: Position[], points: number, multiplier: number): void;
  created(at: Position, tile: Tile, shape: string): void;
  fell(from: Position, to: Position): void;
  spawned(at: Position, tile: Tile): void;
  /** Ends one pass of falling and refilling over the columns. */
  landed(): void;
  slid(from: Position, to: Position): void;
  delivered(cells: Position[]): void;
  shuffled(): void;
}
