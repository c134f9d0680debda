import type { BlockerHit } from '../kernel/display/hits.js';
import type { Match } from '../kernel/display/matches.js';
import type { Booster } from '../level/action.js';
import type { Goal } from '../level/level.js';
import type { Position } from '../level/position.js';
import type { Color, Layered } from '../level/tile.js';
import type { Board, Piece } from './board.js';

export type Status = 'playing' | 'won' | 'lost';

export interface GoalProgress {
  readonly type: Goal['type'];
  readonly color: Color | null;
  /** What a `break`, `destroy`, `fire` or `combo` goal names. */
  readonly blocker?: string;
  readonly special?: string;
  readonly pair?: readonly [string, string];
  /** Such as "red gems", "points" or "jelly". */
  readonly label: string;
  /** What was left at the start, and what is left now. `jelly` and `break` count layers. */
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
  /** The moves and boosters played so far. */
  readonly moves: readonly string[];
  /** Null when there is no limit. */
  readonly movesLeft: number | null;
  readonly goals: readonly GoalProgress[];
  /** One for each column, or none if the level has no queues. */
  readonly queues: readonly QueuePreview[];
  /**
   * For each row that the level can hold and that has `patience` or `onIdle`, the moves without a loss after which it next
   * acts: 1 means at the end of the coming move. Left out if there is no such row.
   */
  readonly patience?: Readonly<Record<string, number>>;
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
  /** The portals that a falling piece passed, in order. */
  readonly via?: readonly { readonly from: Position; readonly to: Position }[];
}

export type { BlockerHit, Match };

/** What set a special off. `fuse` is a lit bomb's second blast, and `swap` the move of a colourless special. */
export type FireCause = 'match' | 'blast' | 'combo' | 'tap' | 'swap' | 'fuse' | 'finale';

/** `jelly`, or the name of any row of the blocker table. */
export type Blocker = BlockerHit['blocker'];

/** One thing that an action brings. A piece or a fixed blocker replaces whatever piece was there. */
export type Placement = { readonly at: Position } & (
  | { readonly piece: Piece }
  | { readonly blocker: Layered }
  | { readonly cover: Layered }
  | { readonly coat: Layered }
  | { readonly jelly: number }
  | { readonly painted: true }
);

/**
 * One thing to show. A turn starts with a `swap`, `tap` or `booster`, and always closes with an `end`. Between them come,
 * each where it applies: its rounds, a `shift` and more rounds, `spread`s, `put`s, a `tick`, and a `shuffle` or a `finale`.
 * A round is `match`, `burst`s, `combo`, `fire`s, `seek`s and `launch`es, `hit`, `paint`, `clear`, `create`s, `put`s, then
 * `fall`, `spawn`, `slide` and `deliver` until the board rests. Later releases may add types; `applyStep` knows them all.
 */
export type Step =
  | { readonly type: 'swap'; readonly from: Position; readonly to: Position; readonly moves: readonly PieceMove[] }
  | { readonly type: 'tap'; readonly at: Position }
  | { readonly type: 'booster'; readonly booster: Booster }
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
  /** One flight to one target, after its `fire` or `combo`. */
  | {
      readonly type: 'seek';
      readonly piece: Piece;
      readonly at: Position;
      readonly special: string;
      readonly to: Position;
      /** The special whose area it puts on the target. */
      readonly carries: string | null;
      readonly area: readonly Position[];
    }
  /** The blast of a `fire` action. `actor` names its row or special, which stood at `at` and may be gone. */
  | { readonly type: 'burst'; readonly actor: string; readonly at: Position; readonly area: readonly Position[] }
  /** One flight of a `fire` action that seeks. */
  | {
      readonly type: 'launch';
      readonly actor: string;
      readonly at: Position;
      readonly to: Position;
      readonly carries: string | null;
      readonly area: readonly Position[];
    }
  /** What one `leave` or `put` action brought, and the cell that it came from. */
  | {
      readonly type: 'put';
      readonly action: 'leave' | 'put';
      readonly actor: string;
      readonly from: Position;
      readonly placed: readonly Placement[];
      readonly goals: readonly GoalProgress[];
    }
  | { readonly type: 'hit'; readonly hits: readonly BlockerHit[] }
  | { readonly type: 'paint'; readonly cells: readonly Position[] }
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
  /** A lit bomb has the shape `litBomb`. */
  | { readonly type: 'create'; readonly piece: Piece; readonly at: Position; readonly shape: string }
  | { readonly type: 'fall'; readonly moves: readonly PieceMove[] }
  /** `from` is where each piece waits above its source; its row may be negative. */
  | { readonly type: 'spawn'; readonly pieces: readonly (PlacedPiece & Pick<PieceMove, 'from' | 'via'>)[] }
  | { readonly type: 'slide'; readonly moves: readonly PieceMove[] }
  | { readonly type: 'deliver'; readonly pieces: readonly PlacedPiece[]; readonly goals: readonly GoalProgress[] }
  /** Pieces that keep their ids and change their look. */
  | { readonly type: 'transform'; readonly pieces: readonly PlacedPiece[] }
  /** Belts: the piece, blocker and covers of each `from` go to `to`. Jelly, paint and edges stay. */
  | { readonly type: 'shift'; readonly moves: readonly { readonly from: Position; readonly to: Position }[] }
  /** The gem at `at` becomes one layer of `blocker`. */
  | {
      readonly type: 'spread';
      readonly blocker: string;
      readonly from: Position;
      readonly at: Position;
      /** The new piece, if the blocker is loose. */
      readonly piece: Piece | null;
      readonly goals: readonly GoalProgress[];
    }
  /** Every countdown, with its new number. */
  | { readonly type: 'tick'; readonly pieces: readonly PlacedPiece[] }
  /** The moves left after a win, their points, and the score after them. A `transform` and more rounds follow. */
  | { readonly type: 'finale'; readonly moves: number; readonly points: number; readonly score: number }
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
