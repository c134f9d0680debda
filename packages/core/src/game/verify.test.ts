import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createGame, loadGame, parseLevel, verify } from '../index.js';

const level = parseLevel({
  rules: 'plain',
  refill: 'none',
  moves: 2,
  board: ['G G Y G', 'R R B R'],
  goals: [{ type: 'collect', color: 'red', count: 3 }],
});

describe('verify', () => {
  it('gives the outcome of the actions, with the boosters apart', () => {
    expect(verify(level, ['c1-d1', 'moves+5', 'c2-d2'])).toEqual({
      valid: true,
      status: 'won',
      score: 60,
      movesUsed: 2,
      boosters: [{ type: 'moves', count: 5 }],
    });
    expect(verify(level, [])).toMatchObject({ valid: true, status: 'playing', score: 0 });
  });

  it('believes nothing in a saved game but its actions', () => {
    const saved = structuredClone(createGame(level, { moves: ['c2-d2'] }).save());
    saved.level.rules = { preset: 'plain', scoring: { runs: [100_000] } };
    expect(loadGame(saved).state.score).toBe(100_000);
    expect(verify(level, saved)).toMatchObject({ valid: true, score: 30 });
  });

  it('plays the seed that the server names', () => {
    const dealt = parseLevel({ board: Array(8).fill('????????') });
    const game = createGame(dealt, { seed: 7 });
    for (let turn = 0; turn < 10; turn++) game.play(game.state.legalMoves[0]);
    expect(verify(dealt, game.save(), { seed: 7 })).toMatchObject({ valid: true, score: game.state.score });
    expect(verify(dealt, game.save())).toMatchObject({ valid: false, code: 'illegal-move' });
  });

  it.each([
    [['c1-d1', 'a2-b2'], 1, 'illegal-move'],
    [['c2-d2', 'c1-d1'], 1, 'illegal-move'],
    [['hit@z9'], 0, 'illegal-move'],
    [['constructor@a1'], 0, 'illegal-move'],
    [['c1-d1', 'left'], 1, 'invalid-move'],
    [[{ from: { row: 0, column: 2 }, to: { row: 0, column: 3 } }], 0, 'invalid-move'],
    [Array(2001).fill('moves+1'), 2000, 'invalid-save'],
    ['c1-d1', null, 'invalid-save'],
    [null, null, 'invalid-save'],
  ])('names the first bad action, case %#', (submission, index, code) => {
    expect(verify(level, submission)).toEqual({ valid: false, index, code, message: expect.any(String) });
  });

  it('answers whatever JSON it is sent', () => {
    const submissions = fc.oneof(fc.jsonValue(), fc.array(fc.stringMatching(/^(\w{1,5}@)?[a-e][0-3](-[a-e][0-3])?$/)));
    fc.assert(
      fc.property(submissions, (submission) => typeof verify(level, submission).valid === 'boolean'),
      { seed: 1, numRuns: 200 },
    );
  });
});
