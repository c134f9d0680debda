import { describe, expect, it } from 'vitest';
import { rowsOf, stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame, outcomesOf } from '../../testing/examples.js';

const queues = ['GG', 'YY', 'PP', 'OO'];
const spawning = (spawner: object, seed = 0) =>
  modernGame('R R B R', { refill: { queues }, spawners: [spawner], seed });

describe('a spawner', () => {
  it.each([
    [{ piece: 'bomb', at: ['b1'], every: 1 }, 'G Y+ P B'],
    [{ piece: 'R|', at: ['b1'], every: 1 }, 'G R| P B'],
    [{ piece: '?(5)', at: ['c1'], every: 1 }, 'G Y P(4) B'],
    [{ piece: 'D2', at: ['b1'], every: 2 }, 'G Y P B'],
    [{ piece: 'D2', at: ['d1'], min: 1 }, 'G Y P B'],
    [{ piece: 'H', min: 3 }, 'H H H B'],
    [{ piece: 'rainbow', share: 1 }, '* * * B'],
  ])('%j gives %s', (spawner, expected) => {
    expect(boardAfter(spawning(spawner), 'c1-d1')).toBe(expected);
  });

  it.each([{ every: 1 }, { min: 3, total: 1 }, { share: 1, max: 1 }])(
    'gives one piece, anywhere, with %j',
    (limits) => {
      const outcomes = outcomesOf((seed) => boardAfter(spawning({ piece: 'D', ...limits }, seed), 'c1-d1'));
      expect(outcomes.map((board) => board.match(/D/g)?.length)).toEqual(outcomes.map(() => 1));
      if (!('share' in limits)) expect(outcomes).toEqual(['D Y P B', 'G D P B', 'G Y D B']);
    },
  );

  it('shows its piece entering', () => {
    const [{ pieces }] = stepsOf(spawning({ piece: 'D2', at: ['a1'], min: 1 }).act('c1-d1'), 'spawn');
    expect(pieces[0].piece).toMatchObject({ kind: 'blocker', blocker: { name: 'barrel', layers: 2 } });
  });

  it('acts during a booster, and not in the opening', () => {
    const game = modernGame('. R R B R', {
      refill: { queues: ['GY', '', '', '', ''] },
      spawners: [{ piece: 'D', min: 1 }],
    });
    expect(rowsOf(game)).toEqual(['G R R B R']);
    expect(boardAfter(game, 'hit@a1')).toBe('D R R B R');
  });

  it.each([
    [{ min: 1 }, 1],
    [{ share: 1 }, 4],
  ])('of ingredients over an exit comes to an end, with %j', (limits, delivered) => {
    const spawners = [{ piece: 'I', at: ['a1'], ...limits }];
    const refill = { queues: ['G'.repeat(20), '', '', ''] };
    const game = modernGame('R R B R', { refill, spawners, goals: [{ type: 'ingredients', count: 10 }] });
    game.act('c1-d1');
    expect(leftOf(game)).toEqual([10 - delivered]);
  });
});
