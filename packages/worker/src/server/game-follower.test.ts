import { createGame } from '@gemfall/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hardLevel } from '../testing/start-client.js';
import { createGameFollower } from './game-follower.js';

function gameAfter(seed: number, choices: number[]) {
  const game = createGame(hardLevel, { seed });
  for (const choice of choices) game.play(game.state.legalMoves[choice % game.state.legalMoves.length]);
  return game;
}

test('reaches each saved position, whatever was loaded before', () => {
  const follow = createGameFollower({});
  const property = fc.property(fc.nat(1), fc.array(fc.nat(1), { maxLength: 4 }), (seed, choices) => {
    const game = gameAfter(seed, choices);
    const { board, score, moves } = game.state;
    expect(follow(game.save()).state).toMatchObject({ board, score, moves });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('carries on with the same game instead of replaying it', () => {
  const follow = createGameFollower({});
  expect(follow(gameAfter(0, [0]).save())).toBe(follow(gameAfter(0, [0, 1]).save()));
});

test('follows boosters', () => {
  const game = createGame(hardLevel, { moves: ['hit@c3', 'bomb@any'] });
  expect(createGameFollower({})(game.save()).state.board).toEqual(game.state.board);
});
