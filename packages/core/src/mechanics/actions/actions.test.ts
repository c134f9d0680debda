import { describe, expect, it } from 'vitest';
import type { Game } from '../../index.js';
import { rowsOf, stepsOf } from '../../testing/boards.js';
import { boardAfter, modernGame, namesOf } from '../../testing/examples.js';
import { after, moveNamesOf, startKernel } from '../../testing/simulate.js';

const gameOf = (board: string, keys: object, settings = {}, rules = {}) =>
  modernGame(board, settings, {
    blockers: { box: { symbol: 'A', place: 'fixed', hitBy: ['beside', 'blast'], ...keys } },
    ...rules,
  });

/** How often each board follows a move, over many seeds, in percent. Both builds must agree on each. */
function sharesOf(play: (seed: number) => Game, move: string): Record<string, number> {
  const shares: Record<string, number> = {};
  for (let seed = 0; seed < 200; seed++) {
    const game = play(seed);
    const [kernel, state] = startKernel(game.level);
    const board = boardAfter(game, move);
    expect(kernel.rows(after(kernel, state, move))).toEqual(rowsOf(game));
    shares[board] = (shares[board] ?? 0) + 1 / 2;
  }
  return shares;
}
const about = (percent: number) => expect.toSatisfy((share) => Math.abs(share - percent) < 10);

describe('leave', () => {
  it('colours a ? by the level’s weights', () => {
    const play = (seed: number) =>
      gameOf('A R R B R', { onBreak: [{ leave: '?' }] }, { seed, colors: { green: 3, cyan: 1 } });
    expect(sharesOf(play, 'd1-e1')).toEqual({ 'G . . . B': about(75), 'C . . . B': about(25) });
  });

  it('gives way to a reward', () => {
    const effects = { gift: { symbol: '&', passive: true, onBreak: [{ leave: 'X' }] } };
    expect(boardAfter(modernGame('G Y R& P / R R B R&', {}, { effects }), 'c1-c2')).toBe('. . B P / G Y R- X');
  });
});

describe('put', () => {
  it('picks evenly among the plain gems within reach, and among its things', () => {
    const keys = { onIdle: [{ put: ['X', 'D'], within: 2 }] };
    expect(sharesOf((seed) => gameOf('G Y+ A P S O R R B R', keys, { seed }), 'i1-j1')).toEqual({
      'X Y+ A P S O . . . B': about(25),
      'D Y+ A P S O . . . B': about(25),
      'G Y+ A X S O . . . B': about(25),
      'G Y+ A D S O . . . B': about(25),
    });
  });

  it('lays jelly under anything, the actor’s own cell included', () => {
    const game = gameOf('S A R R B R', { onBreak: [{ put: 'jelly', count: 'all', within: 1 }] });
    const [{ actor, placed }] = stepsOf(game.play('e1-f1'), 'put');
    expect([actor, namesOf(placed.map(({ at }) => at))]).toEqual(['box', 'a1 b1 c1']);
  });

  it('leaves a run that it makes at the end of a move for the next', () => {
    const game = gameOf('A G Y P S R R B R', { onIdle: [{ put: 'O(9)', count: 'all', within: 3 }] });
    const [kernel, state] = startKernel(game.level);
    expect(boardAfter(game, 'h1-i1')).toBe('A O(8) O(8) O(8) S . . . B');
    expect(moveNamesOf(kernel, after(kernel, state, 'h1-i1'))).toEqual(['b1-c1', 'c1-d1']);
  });
});

describe('fire', () => {
  const keys = { onBreak: [{ fire: { cells: ['###'] } }] };

  it('goes off in a round of its own, and sets off the next', () => {
    const game = gameOf('G Y A A R R B R', keys);
    const turn = game.play('g1-h1');
    expect(stepsOf(turn, 'burst').map(({ area }) => namesOf(area))).toEqual(['c1 e1', 'b1 d1']);
    expect([turn.rounds, rowsOf(game)]).toEqual([3, ['G . . . . . . B']]);
  });

  it('is dropped by the cascade cap', () => {
    const game = gameOf('G| Y A R R B R', keys, {}, { maxCascades: 1 });
    expect(game.play('f1-g1').capped).toBe(true);
    expect(boardAfter(game, 'a1')).toBe('. Y . . . . B');
  });

  it('seeks once for each action, and never its own row', () => {
    const seek = { fire: { seeks: 1 } };
    const game = gameOf('X X A S A R R B R', { onHit: [seek], onBreak: [seek] });
    expect(stepsOf(game.play('h1-i1'), 'launch')).toHaveLength(2);
    expect(rowsOf(game)).toEqual(['. . A S . . . . B']);
  });
});

describe('patience', () => {
  it('counts quiet moves in a row, whatever boosters do', () => {
    const game = gameOf('G A9 S Y| O| B| P|', { patience: 2, onIdle: [{ put: 'X', within: 1 }] });
    const waits = ['d1', 'hit@b1', 'e1', 'f1'].map((action) => game.act(action).state.patience?.box);
    expect([waits, rowsOf(game)]).toEqual([[1, 1, 2, 1], ['X A8 S . . . P|']]);
  });
});
