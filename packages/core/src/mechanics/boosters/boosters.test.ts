import { describe, expect, it } from 'vitest';
import { GemfallError, loadGame } from '../../index.js';
import { rowsOf } from '../../testing/boards.js';
import { boardAfter, modernGame, outcomesOf } from '../../testing/examples.js';

const board = 'G(2) Y R R B R X2 S';

describe('a booster', () => {
  it.each([
    ['hit@g1', 'G(2) Y R R B R X S'],
    ['hit@b1', 'G(2) . R R B R X2 S'],
    ['free@a1-b1', 'Y G(2) R R B R X2 S'],
    ['free@e1-f1', 'G(2) Y . . . B X2 S'],
    ['rowLaser@b1', 'G(2) Y- R R B R X2 S'],
    ['rainbow@b1', 'G(2) * R R B R X2 S'],
  ])('%s costs no move, ticks nothing and can be undone', (booster, expected) => {
    const game = modernGame(board, { moves: 3 });
    expect(boardAfter(game, booster)).toBe(expected);
    expect(game.state).toMatchObject({ movesLeft: 3, moves: [booster] });
    expect(rowsOf(loadGame(game.save()))).toEqual([expected]);
    game.undo();
    expect(rowsOf(game)).toEqual([board]);
    game.redo();
    expect(rowsOf(game)).toEqual([expected]);
  });

  it.each(['hit@h1', 'hit@z9', 'free@f1-g1', 'free@a1-c1', 'free@b1-c1', 'bomb@a1', 'bomb@g1', 'nova@b1', 'moves+5'])(
    '%s is refused',
    (booster) => {
      const game = modernGame(board, { walls: ['b1-c1'] });
      expect(() => game.act(booster)).toThrow(GemfallError);
      expect(game.state.moves).toEqual([]);
    },
  );

  it('can win', () => {
    expect(modernGame('R R B R X', { goals: [{ type: 'crates' }] }).act('hit@e1').state.status).toBe('won');
  });

  it('with `any` may pick each plain gem', () => {
    expect(outcomesOf((seed) => boardAfter(modernGame('R G(5) B Y-', { seed }), 'bomb@any'))).toEqual([
      'R G(5) B+ Y-',
      'R+ G(5) B Y-',
    ]);
  });

  it('names the words that may stand before the @', () => {
    expect(modernGame('R R B R').whyIllegal('hammer@a1')).toContain('write hit, free or a special before the @');
  });

  it('shuffles to another board, or is refused', () => {
    expect(boardAfter(modernGame('R R B R'), 'shuffle')).toBe('R B R R');
    expect(() => modernGame('R R B+').act('shuffle')).toThrow(GemfallError);
  });

  it('revives only a game that ran out of moves', () => {
    const lost = (cells: string) => {
      const game = modernGame(cells, { moves: 1 });
      expect(game.act('a1').state.status).toBe('lost');
      return game;
    };
    expect(lost('R| B|').act('moves+5').state).toMatchObject({ status: 'playing', movesLeft: 5 });
    expect(lost('R| B| G(1)').whyIllegal('moves+5')).not.toBeNull();
  });
});
