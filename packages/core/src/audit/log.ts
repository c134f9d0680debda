// What a log holds, once it is read or before it is written. Cells and positions are in their plainest spelling.
import type { Board } from '../game/board.js';
import { boardRows } from '../game/board.js';
import { type Layers, layersOf } from '../game/layers.js';
import type { GameState, Status } from '../game/step.js';
import type { Level } from '../level/level.js';

export const LOG_VERSION = 1;

/** A position. A log need give only the board, and the rest is compared where it is given. */
export interface Facts extends Layers {
  readonly board: readonly string[];
  readonly status?: Status;
  readonly score?: number;
  readonly movesLeft?: number | null;
  /** What is left of each. */
  readonly goals?: readonly number[];
}

/** What chance did in one action. */
export interface Luck {
  /** By source, first piece first. */
  readonly entered: Readonly<Record<string, readonly string[]>>;
  readonly picks: readonly string[];
  readonly choices: readonly string[];
}

export interface LoggedAction extends Facts, Luck {
  readonly line: number;
  readonly move: string;
  /** The board as each round began. */
  readonly boards?: readonly (readonly string[])[];
}

export interface Log {
  readonly level: Level;
  readonly opening: Facts & { readonly line: number };
  readonly actions: readonly LoggedAction[];
}

export const rowsOf = ({ rules }: Level, board: Board): string[] => boardRows(board, rules.effects, rules.blockers);

export function factsOf(level: Level, { board, status, score, movesLeft, goals }: GameState): Facts {
  const left = goals.map((goal) => goal.left);
  return { board: rowsOf(level, board), ...layersOf(level, board), score, movesLeft, goals: left, status };
}
