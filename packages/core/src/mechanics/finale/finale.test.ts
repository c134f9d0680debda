import { describe, expect, it } from 'vitest';
import { filled, stepsOf } from '../../testing/boards.js';
import { boardAfter, modernGame, typesOf } from '../../testing/examples.js';

const goals = [{ type: 'collect', color: 'red', count: 3 }];
const ending = (board: string, settings = {}, rules = {}) =>
  modernGame(board, { goals, ...settings, rules: { finale: true, ...rules } });

describe('the finale', () => {
  it('pays for spare moves, and fires a laser for each', () => {
    const turn = ending('R R B R', { moves: 3 }).act('c1-d1');
    expect(typesOf(turn)).toBe('swap match clear finale transform fire clear end');
    expect(turn).toMatchObject({ score: 30 + 2 * 500 + 2 * 10, state: { status: 'won', score: 1050 } });
  });

  it('pays nothing without a limit, and still fires the specials that are loose', () => {
    const game = ending('R R B R S G| S Y|', { locks: ['00000001'] });
    expect(boardAfter(game, 'c1-d1')).toBe('. . . B S . S Y|');
    expect(game.state.score).toBe(50);
  });

  it('takes its price from the scoring table', () => {
    expect(ending('R R B R', { moves: 2 }, { scoring: { spareMove: 7 } }).act('c1-d1').score).toBe(57);
  });

  it('makes at most 30 lasers, of both kinds', () => {
    const board = filled(9, 9)
      .map((cells) => cells.join(' '))
      .join(' / ');
    const game = ending(board, { moves: 1_000_000, refill: 'random', goals: [{ type: 'score', count: 1 }] });
    const [{ pieces }] = stepsOf(game.act(game.state.legalMoves[0]), 'transform');
    expect(pieces).toHaveLength(30);
    expect(new Set(pieces.map(({ piece }) => piece.special))).toEqual(new Set(['rowLaser', 'columnLaser']));
  });

  it('cannot undo the win', () => {
    const settings = { moves: 2, goals: [{ type: 'clear', color: 'red' }], refill: { queues: ['', '', '', 'R'] } };
    const game = ending('R R B R', settings);
    expect(boardAfter(game, 'c1-d1')).toBe('. . . R');
    expect(game.state.status).toBe('won');
  });
});
