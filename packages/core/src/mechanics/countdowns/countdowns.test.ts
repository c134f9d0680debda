import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame } from '../../testing/examples.js';

const ticking = (count: number, settings = {}) => modernGame(`G(${count}) Y R R B R P+`, settings);

describe('a countdown', () => {
  it('drops by one with each move, under a cover too', () => {
    expect(boardAfter(ticking(12, { locks: ['1000000'] }), 'e1-f1 g1')).toBe('G(10) Y . . . . .');
  });

  it('loses the game at 0, though there are moves', () => {
    const game = ticking(1);
    expect(boardAfter(game, 'e1-f1')).toBe('G(0) Y . . . B P+');
    expect(game.state).toMatchObject({ status: 'lost', legalMoves: [] });
  });

  it('cannot spoil a win', () => {
    const game = ticking(1, { goals: [{ type: 'score', count: 30 }] });
    expect(boardAfter(game, 'e1-f1')).toMatch(/^G\(1\)/);
    expect(game.state.status).toBe('won');
  });

  it('is cleared as a gem of its colour', () => {
    const goals = [
      { type: 'defuse', count: 2 },
      { type: 'collect', color: 'red', count: 5 },
    ];
    const game = modernGame('R(1) R B R', { goals });
    game.act('c1-d1');
    expect(leftOf(game)).toEqual([1, 2]);
  });

  it('ticks in the move that brings it', () => {
    const game = modernGame('R R B R', { refill: { queues: [['G(5)'], '', '', ''] } });
    expect(boardAfter(game, 'c1-d1')).toBe('G(4) . . B');
  });

  it('is not converted by a rainbow', () => {
    expect(stepsOf(modernGame('* R- G R(5) Y R').act('a1-b1'), 'fire').map(({ at }) => at.column)).toEqual([0, 5]);
  });
});
