import type { State } from './state.js';

/** It reads only the board, the score, the moves and the goals, so it shows nothing that a player cannot see. */
export interface StateObserver {
  /** The layers of the board, each a number for every cell. They depend only on the level's rules. */
  readonly layers: readonly string[];
  /** The numbers that follow the layers: `movesLeft` (-1 for no limit), `score`, and what is left of each goal. */
  readonly extras: readonly string[];
  /** The length of an observation. */
  readonly size: number;
  /** Five for each cell: `(direction * height + row) * width + column`, for right, down, left, up and a tap. */
  readonly actions: number;
  /** Puts each layer's cells at `(layer * height + row) * width + column`, and then the extras. */
  observe(state: State, into?: Float32Array): Float32Array;
  /** 1 for each legal action, and none once the game is over. Left and up are set only where the order of the cells matters. */
  legalMask(state: State, into?: Uint8Array): Uint8Array;
  actionOf(move: number): number;
  moveOf(action: number): number;
}
