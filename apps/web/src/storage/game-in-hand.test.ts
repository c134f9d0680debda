import { type Game, LIMITS, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { notice$ } from '../app/notices.js';
import { gameSlot } from './game-in-hand.js';

it('tells the player when a game outgrows a save, and plays on', () => {
  const level = parseLevel({ board: ['RRBR', 'BGYG'] });
  const moves = Array(LIMITS.savedActions + 1).fill('c1-d1');
  const game = { state: { status: 'playing', moves }, save: () => makeSavedGame(level, moves) } as unknown as Game;
  gameSlot('endless', level).keep({ game, assisted: false });
  expect(notice$.value?.text).toMatch(/too long to save/);
});
