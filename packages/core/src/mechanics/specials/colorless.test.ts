import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame } from '../../testing/examples.js';

const effects = { key: { symbol: '$', passive: true } };
const gameOf = (board: string, settings = {}) => modernGame(board, settings, { preset: 'powerups', effects });

describe('a colourless special', () => {
  it('fires where any swap lands it', () => {
    const game = gameOf('| G / Y P');
    expect(game.state.legalMoves).toEqual(['a1', 'a1-b1', 'a1-a2']);
    expect(stepsOf(game.play('a1-b1'), 'fire')).toMatchObject([{ at: { row: 0, column: 1 }, cause: 'swap' }]);
  });

  it('turns the commonest colour into its like with a rainbow', () => {
    expect(boardAfter(gameOf('* | G Y G / P O P G O'), 'a1-b1')).toBe('. . . . . / . O . . .');
  });
});

describe('a passive special', () => {
  it('cannot be tapped, and a rainbow takes it as a gem', () => {
    const game = gameOf('* R$ G R', { goals: [{ type: 'fire', special: 'key', count: 2 }] });
    expect(game.state.legalMoves).toEqual(['a1', 'a1-b1']);
    expect(stepsOf(game.play('a1-b1'), 'fire')).toHaveLength(1);
    expect(leftOf(game)).toEqual([1]);
  });

  it('is left by the finale', () => {
    const game = modernGame(
      'R R B R G$',
      { goals: [{ type: 'collect', color: 'red', count: 3 }] },
      { effects, finale: true },
    );
    expect(boardAfter(game, 'c1-d1')).toBe('. . . B G$');
  });
});
