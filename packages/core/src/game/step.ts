import type { Blocker, FireCause, Match } from '../kernel/recorder.js';
import type { Goal } from '../level/level.js';
import type { Position } from '../level/position.js';
import type { Color } from '../level/tile.js';
import type { Board, Piece } from './board.js';

export type Status = 'playing' | 'won' | 'lost';

export interface GoalProgress {
  readonly type: Goal['type'];
  readonly color: Color | null;
  /** Such as "red gems", "points" or "jelly". */
  readonly label: string;
  /** What was left at the start, and what is left now. Jelly and crates count layers. */
  readonly target: number;
  readonly left: number;
}

/** What a player sees waiting above a column. */
export interface QueuePreview {
  readonly next: readonly Omit<Piece, 'id'>[];
  /** Whether the queue goes on out of sight. */
  readonly more: boolean;
}

export interface GameState {
  readonly board: Board;
  readonly status: Status;
  readonly score: number;
  /** The moves played so far. */
  readonly moves: readonly string[];
  /** Null when there is no limit. */
  readonly movesLeft: number | null;
  readonly goals: readonly GoalProgress[];
  /** One for each column, or none if the level has no queues. */
  readonly queues: readonly QueuePreview[];
  /** In reading order; empty once the game is over. */
  readonly legalMoves: readonly string[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface PlacedPiece {
  readonly piece: Piece;
  readonly at: Position;
}

export interface PieceMove {
  readonly id: number;
  readonly from: Position;
  readonly to: Position;
}

export interface BlockerHit {
  readonly blocker: Blocker;
  readonly at: Position;
  /** Layers left after the hit. */
  readonly left: number;
}

/**
 * One thing to show. A move is a `swap`, its rounds, perhaps a `shuffle`, and always an `end`. A round is, each
 * where it applies: `match`, `combo`, `fire`s, `hit`, `clear`, `create`s, then `fall`, `spawn`, `slide` and `deliver`
 * until the board rests. Later releases may add types; `applyStep` knows them all.
 */
export type Step =
  | { readonly type: 'swap'; readonly from: Position; readonly to: Position; readonly moves: readonly PieceMove[] }
  | { readonly type: 'match'; readonly round: number; readonly matches: readonly Match[] }
  | {
      readonly type: 'combo';
      readonly at: Position;
      readonly pieces: readonly PlacedPiece[];
      readonly area: readonly Position[];
    }
  | {
      readonly type: 'fire';
      /** A plain gem when a rainbow combo makes it fire as `special`. */
      readonly piece: Piece;
      readonly at: Position;
      readonly special: string;
      readonly area: readonly Position[];
      readonly cause: FireCause;
    }
  | { readonly type: 'hit'; readonly hits: readonly BlockerHit[] }
  | {
      readonly type: 'clear';
      readonly round: number;
      readonly pieces: readonly PlacedPiece[];
      /** This round's points, with the multiplier applied, and the game's score after them. */
      readonly points: number;
      readonly multiplier: number;
      readonly score: number;
      readonly goals: readonly GoalProgress[];
    }
  | { readonly type: 'create'; readonly piece: Piece; readonly at: Position; readonly shape: string }
  | { readonly type: 'fall'; readonly moves: readonly PieceMove[] }
  /** `from` is where each piece waits above its column; its row may be negative. */
  | { readonly type: 'spawn'; readonly pieces: readonly (PlacedPiece & { readonly from: Position })[] }
  | { readonly type: 'slide'; readonly moves: readonly PieceMove[] }
  | { readonly type: 'deliver'; readonly pieces: readonly PlacedPiece[]; readonly goals: readonly GoalProgress[] }
  | { readonly type: 'shuffle'; readonly moves: readonly PieceMove[] }
  | { readonly type: 'end'; readonly turn: TurnSummary; readonly state: GameState }
  /** An undo or a restart: show `state` at once. */
  | { readonly type: 'reset'; readonly state: GameState };

export interface TurnSummary {
  readonly move: string;
  readonly rounds: number;
  /** Gems and specials cleared, and points scored, by this move alone. */
  readonly cleared: number;
  readonly score: number;
  /** The cascade cap stopped it with runs left on the board. */
  readonly capped: boolean;
}

export interface Turn extends TurnSummary {
  readonly steps: readonly Step[];
  readonly state: GameState;
}
