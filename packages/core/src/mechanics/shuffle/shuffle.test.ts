import { describe, expect, it } from 'vitest';
import { createGame, parseLevel } from '../../index.js';
import { canBePlayable, filled, gameOn, isPlayable, rowsOf, stepsOf } from '../../testing/boards.js';
import { forAll } from '../../testing/property.js';
import { buildLevel, recipes } from '../../testing/random-level.js';

const SHUFFLING = { rules: { preset: 'plain', shuffle: true } };
const lettersOf = (rows: readonly string[]) => [...rows.join('')].sort().join('');

/** Diagonal stripes, which have no move. */
const stripes = (side: number, letters: string) =>
  filled(side, side).map((cells, row) => cells.map((_, column) => letters[(row + column) % letters.length]).join(' '));

// Its only move clears the top row and leaves stripes.
const ONE_MOVE = ['C C W C', ...stripes(4, 'RBG')];

describe('a shuffle', () => {
  it.each([
    [3, 'RBG'],
    [4, 'RBGYPOWC'],
    [8, 'RBG'],
    [26, 'RBG'],
    [26, 'RBGYPOWC'],
  ])('revives %i rows of %s stripes with the same gems', (side, letters) => {
    const board = stripes(side, letters);
    expect(gameOn(board).state.status).toBe('lost');
    for (let seed = 0; seed < 3; seed++) {
      const rows = rowsOf(gameOn(board, { ...SHUFFLING, seed }));
      expect(isPlayable(rows)).toBe(true);
      expect(lettersOf(rows)).toBe(lettersOf(board));
    }
  });

  it('is found on a small board exactly when one exists', () => {
    const outcomes = new Set();
    forAll(recipes({ side: [2, 4], colors: [2, 6], maybe: ['holes', 'stones'], always: ['locks'] }), 200, (recipe) => {
      const board = buildLevel(recipe).board.map((row) => row.join(' '));
      const gems = board.join('').match(/[RBGYPOWC]/g) ?? [];
      if (gems.length > 7 || isPlayable(board)) return;
      const supply = Object.fromEntries(gems.map((letter) => [letter, gems.filter((gem) => gem === letter).length]));
      const exists = canBePlayable(
        board.map((row) => row.replace(/[RBGYPOWC]/g, '?')),
        supply,
      );
      const game = gameOn(board, { ...SHUFFLING, seed: recipe.seed });
      expect(game.state.status, board.join('\n')).toBe(exists ? 'playing' : 'lost');
      if (!exists) expect(rowsOf(game)).toEqual(board);
      outcomes.add(exists);
    });
    expect(outcomes.size).toBe(2);
  });

  it('finds the one short corridor where a move can be', () => {
    const board = filled(26, 26).map((cells, row) =>
      cells.map((_, column) => ((row + column) % 2 ? 'S' : 'RBGYPOWC'[(row + 3 * column) % 7])),
    );
    board[25].splice(0, 4, 'R', 'B', 'G', 'Y');
    for (let seed = 0; seed < 5; seed++) expect(gameOn(board, { ...SHUFFLING, seed }).state.status).toBe('playing');
  });

  it('gives up, and loses the game, on a large board that nothing can revive', () => {
    const board = filled(26, 26).map((cells, row) =>
      cells.map((_, column) => ((row + column) % 2 ? 'S' : 'RB'[row % 2])),
    );
    expect(gameOn(board, SHUFFLING).state).toMatchObject({ status: 'lost', legalMoves: [] });
  });

  it('moves only loose plain gems', () => {
    const board = ['R B G R', 'B I R B+', 'G R X2 G', 'R S G R'];
    const game = gameOn(board, { ...SHUFFLING, locks: ['1000', '0000', '0000', '0000'] });
    const cells = rowsOf(game).map((row) => row.split(' '));
    expect(rowsOf(game)).not.toEqual(board);
    expect([cells[0][0], cells[1][1], cells[1][3], cells[2][2], cells[3][1]]).toEqual(['R', 'I', 'B+', 'X2', 'S']);
  });

  it('follows the move that left no other, and costs none', () => {
    const turn = gameOn(ONE_MOVE, { ...SHUFFLING, moves: 5 }).play('c1-d1');
    expect(turn.steps.slice(-2).map(({ type }) => type)).toEqual(['shuffle', 'end']);
    expect(turn.state).toMatchObject({ status: 'playing', movesLeft: 4 });
  });

  it.each([
    ['won', { goals: [{ type: 'clear', color: 'cyan' }] }],
    ['lost', { moves: 1 }],
  ])('does not happen once the game is %s', (status, settings) => {
    const turn = gameOn(ONE_MOVE, { ...SHUFFLING, ...settings }).play('c1-d1');
    expect([turn.state.status, stepsOf(turn, 'shuffle')]).toEqual([status, []]);
  });

  it('depends on the seed and the position, not on the score, the moves played or the limit', () => {
    const shuffled = (settings: object) => {
      const game = gameOn(ONE_MOVE, { ...SHUFFLING, ...settings });
      game.play('c1-d1');
      return rowsOf(game);
    };
    const atStart = createGame(parseLevel({ board: ['. . . W', ...ONE_MOVE.slice(1)], refill: 'none', ...SHUFFLING }));
    expect(shuffled({})).toEqual(rowsOf(atStart));
    expect(shuffled({ moves: 9, rules: { ...SHUFFLING.rules, scoring: { runs: [7] } } })).toEqual(shuffled({}));
    expect(shuffled({ seed: 1 })).not.toEqual(shuffled({}));
  });
});
