import { type Game, type Level, makeSavedGame, type SavedGame } from '@gemfall/core';
import { requireParsed } from '@gemfall/core/internal';

/** A level as it travels. Plugins that are only tables go inside its rules, so that any worker can play it. */
export function savedLevel(level: Level, moves: readonly string[] = []): SavedGame {
  requireParsed(level);
  const hasCode = level.plugins.some(({ goals, refills }) => goals || refills);
  return makeSavedGame(hasCode ? level : { ...level, plugins: [] }, moves);
}

export const savedGame = (game: Game | SavedGame): SavedGame =>
  'state$' in game ? savedLevel(game.level, game.state.moves) : game;
