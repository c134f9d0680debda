import { createGame, type Game, LIMITS, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { notice$ } from '../app/notices.js';
import { gameSlot } from './game-in-hand.js';

const level = parseLevel({ board: Array(6).fill('??????'), moves: 9 });

it('resumes a game whose bundled level has since changed, but not for another link', () => {
  const game = createGame(level);
  game.play(game.state.legalMoves[0]);
  const changed = { ...level, moves: 12 };
  gameSlot('bundled', level).keep({ game, assisted: false });
  gameSlot('link', level, []).keep({ game, assisted: false });
  expect(gameSlot('bundled', changed).resume()?.game.state.movesLeft).toBe(8);
  expect(gameSlot('link', level, []).resume()?.game.state.movesLeft).toBe(8);
  expect(gameSlot('link', changed, []).resume()).toBeUndefined();
});

it('tells the player when a game outgrows a save, and plays on', () => {
  const moves = Array(LIMITS.savedActions + 1).fill('c1-d1');
  const game = { state: { status: 'playing', moves }, save: () => makeSavedGame(level, moves) } as unknown as Game;
  gameSlot('endless', level).keep({ game, assisted: false });
  expect(notice$.value?.text).toMatch(/too long to save/);
});
