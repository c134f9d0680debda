// What a game's public functions ask of their arguments.
import { anyOf, maybe, requireOption, requireShape, type Shape } from '../arguments.js';

const BOARD: Shape = [[maybe({ piece: maybe({}) })]];

export const requireBoard = (board: unknown): void => requireShape(board, BOARD, "a game state's board");

export function requirePace(initial: unknown, pace: unknown): void {
  requireShape(initial, { board: BOARD }, "a game's state");
  requireShape(pace, 'function', 'a function that paces a step');
}

export const requireGameOptions = (options: unknown): void =>
  requireOption(options, 'moves', [anyOf('string', {})], 'a list of moves');

export const requireMoveTexts = (moves: unknown): void => requireShape(moves, ['string'], 'a list of moves as text');
