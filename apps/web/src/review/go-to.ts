import type { Game, GameState } from '@gemfall/core';
import { returnToLine } from '../play/line.js';

/** Takes a game, wherever it stands, to the position before one of its moves. */
export function goTo(game: Game, moves: readonly string[], index: number): GameState {
  returnToLine({ moves: moves.slice(0, index), start: index }, game);
  return game.state;
}
