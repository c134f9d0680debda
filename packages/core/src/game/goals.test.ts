import { describe, expect, it } from 'vitest';
import { leftOf, modernGame } from '../testing/examples.js';

describe('goals', () => {
  it.each([
    [{ type: 'break', blocker: 'barrel' }, 'D3 R R B R Y D', 'd1-e1', 4, 3],
    [{ type: 'break', blocker: 'barrel', count: 5 }, 'D3 R R B R', 'd1-e1', 5, 4],
    [{ type: 'crates', count: 1 }, 'X3 R- X', 'b1', 1, 0],
    [{ type: 'ingredients', count: 3 }, 'I I G Y / R R B R', 'c2-d2', 3, 1],
    [{ type: 'fire', special: 'laser', count: 5 }, 'R- B| G+', 'a1-b1', 5, 3],
    [{ type: 'fire', special: 'bomb', count: 5 }, '* R+ G Y R', 'a1-b1', 5, 4],
    [{ type: 'combo', pair: ['laser', 'bomb'], count: 2 }, 'R+ B|', 'a1-b1', 2, 1],
    [{ type: 'combo', pair: ['laser', 'bomb'], count: 2 }, 'R+ B|', 'free@b1-a1', 2, 1],
    [{ type: 'combo', pair: ['laser', 'bomb'], count: 2 }, 'R+ B|', 'a1', 2, 2],
  ])('%j on %s after %s goes from %i to %i', (goal, board, action, before, after) => {
    const game = modernGame(board, { goals: [goal] });
    expect(leftOf(game)).toEqual([before]);
    game.act(action);
    expect(leftOf(game)).toEqual([after]);
  });

  it('count layers of jelly and of covers', () => {
    const goals = [
      { type: 'jelly', count: 3 },
      { type: 'break', blocker: 'ice' },
    ];
    const game = modernGame('R R B R', { jelly: ['1220'], covers: { ice: ['3000'] }, goals });
    game.act('c1-d1');
    expect(leftOf(game)).toEqual([1, 2]);
  });
});
