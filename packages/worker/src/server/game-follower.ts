import { createGame, type Game, type ParseOptions, parseSavedGame, type SavedGame } from '@gemfall/core';

/**
 * Returns a function that loads saved games. It keeps the last one and plays only the moves that differ,
 * so a hint late in a long game costs no more than an early one.
 */
export function createGameFollower(options: ParseOptions): (saved: SavedGame) => Game {
  let last: { readonly key: string; readonly game: Game } | undefined;
  return (saved) => {
    const { level, moves } = parseSavedGame(saved, options);
    const key = JSON.stringify([saved.level, saved.plugins]);
    if (last?.key !== key) last = { key, game: createGame(level) };
    const { game } = last;
    const firstChange = game.state.moves.findIndex((move, index) => move !== moves[index]);
    while (firstChange >= 0 && game.state.moves.length > firstChange) game.undo();
    for (const move of moves.slice(game.state.moves.length)) game.act(move);
    return game;
  };
}
