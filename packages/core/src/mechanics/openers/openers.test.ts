import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame } from '../../testing/examples.js';

const blockers = {
  gate: { symbol: 'A', place: 'fixed', opensBy: { type: 'collect', color: 'red' } },
  vault: { symbol: 'V', place: 'fixed', opensBy: { type: 'break', blocker: 'gate' } },
  well: { symbol: 'E', place: 'fixed', hitBy: ['beside'], endless: true },
  pump: { symbol: 'U', place: 'fixed', opensBy: { type: 'break', blocker: 'well' } },
};
const gameOf = (board: string, settings = {}) => modernGame(board, settings, { blockers });

describe('a thing with opensBy', () => {
  it('loses what its goal gains, which counts for goals but opens nothing else', () => {
    const game = gameOf('R R B R A5 A2 V', { goals: [{ type: 'break', blocker: 'gate', count: 9 }] });
    const { hits } = stepsOf(game.play('c1-d1'), 'hit')[0];
    expect(hits.map(({ left, cause }) => `${left} ${cause}`)).toEqual(['2 opens', '0 opens']);
    expect(leftOf(game)).toEqual([4]);
  });

  it('has to be on top as the round begins', () => {
    expect(boardAfter(gameOf('A R R B R', { covers: { ice: ['10000'] } }), 'd1-e1')).toBe('A . . . B');
  });

  it('opens by hits on an endless blocker, which keeps its layers', () => {
    expect(boardAfter(gameOf('E R R B R U2'), 'd1-e1')).toBe('E . . . B U');
  });

  it('is wanted by the paint goal, as an endless one is not', () => {
    expect(leftOf(gameOf('A E S R', { paint: ['0001'], goals: [{ type: 'paint' }] }))).toEqual([1]);
  });
});
