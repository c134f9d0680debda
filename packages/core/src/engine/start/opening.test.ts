import { describe, expect, it } from 'vitest';
import { createGame, levelWarnings, parseLevel } from '../../index.js';
import { refillVariant } from '../../internal.js';
import { canBePlayable, filled, gameOn, isPlayable, rowsOf } from '../../testing/boards.js';
import { Dice } from '../../testing/dice.js';
import { LETTERS } from '../../testing/naive/board.js';
import { forAll } from '../../testing/property.js';
import { buildLevel, recipes } from '../../testing/random-level.js';
import { startKernel } from '../../testing/simulate.js';

function deals(file: object, count: number) {
  const [kernel, state] = startKernel(parseLevel({ refill: 'none', ...file }));
  return Array.from({ length: count }, (_, seed) => {
    kernel.start(state, seed);
    return kernel.rows(state);
  });
}

describe('dealing', () => {
  it('refuses an opening that would take minutes, but not one that only never comes to rest', () => {
    const columns = [...'abcdefghijklmnopqrstuvwxyz'];
    const storm = { board: [...Array(8).fill('.'.repeat(26)), ...filled(26, 18)], colors: 2 };
    const portals = columns.slice(1).map((column, x) => `${columns[x]}26-${column}1`);
    expect(() => deals({ ...storm, refill: 'random', rules: { maxCascades: 1000 } }, 1)).not.toThrow();
    expect(() => deals({ ...storm, refill: 'random', rules: { maxCascades: 1000 }, portals }, 1)).toThrow(
      /board: on seed 0 the opening keeps making matches/,
    );
  });

  it.each([
    [8, 8, 6, 3, 30],
    [26, 26, 2, 3, 3],
    [26, 26, 8, 3, 2],
    [12, 12, 2, 3, 10],
    [3, 3, 8, 3, 30],
    [3, 2, 8, 3, 30],
    [4, 1, 8, 3, 30],
    [1, 4, 2, 3, 30],
    [26, 1, 2, 3, 10],
    [8, 8, 2, 2, 5],
    [8, 8, 3, 2, 10],
    [5, 5, 8, 5, 20],
    [9, 9, 8, 8, 10],
  ])('fills %ix%i in %i colours with a move and no run of %i', (width, height, colors, minRun, seeds) => {
    for (const rows of deals({ board: filled(width, height), colors, rules: { minRun } }, seeds)) {
      expect(rows.join('')).toMatch(new RegExp(`^[${LETTERS.slice(0, colors)} ]+$`));
      expect(isPlayable(rows, minRun), rows.join('\n')).toBe(true);
    }
  });

  it('finds a playable board whenever some way of filling a few cells gives one', () => {
    let possible = 0;
    forAll(recipes({ side: [2, 5], colors: [2, 8], maybe: ['holes', 'stones'], always: ['locks'] }), 150, (recipe) => {
      const dice = new Dice(recipe.seed);
      const board = buildLevel(recipe).board.map((row) => [...row]);
      for (let blank = dice.below(3); blank >= 0; blank--) dice.pick(board)[dice.below(recipe.width)] = '?';
      const drawing = board.map((row) => row.join(' '));
      const supply = Object.fromEntries([...LETTERS.slice(0, recipe.colors)].map((letter) => [letter, 3]));
      if (!canBePlayable(drawing, supply)) return;
      possible++;
      const rows = rowsOf(gameOn(board, { colors: recipe.colors, seed: recipe.seed }));
      expect(isPlayable(rows), drawing.join('\n')).toBe(true);
      expect(rows.join()).toMatch(new RegExp(`^${drawing.join().replaceAll('?', '[A-Z]')}$`));
    });
    expect(possible).toBeGreaterThan(50);
  });

  it('finds the one colour that gives a large board its move', () => {
    const board = filled(26, 26).map((cells, row) => cells.map((_, column) => 'RBGYP'[(2 * row + column) % 5]));
    board[25].splice(0, 4, 'C', 'C', 'W', '?');
    for (const rows of deals({ board, colors: 8 }, 5)) expect(isPlayable(rows)).toBe(true);
  });

  it('finds the one short corridor where a move can be', () => {
    const board = filled(26, 26).map((cells, row) => cells.map((_, column) => ((row + column) % 2 ? '_' : '?')));
    board[0].fill('?', 0, 4);
    for (const rows of deals({ board, colors: 8 }, 10)) expect(isPlayable(rows)).toBe(true);
  });

  it('follows the weights, and never draws a colour that has none', () => {
    const letters = deals(
      { board: filled(8, 8), colors: { red: 4, green: 2, white: 2, purple: 1, cyan: 1 } },
      50,
    ).join();
    const count = (letter: string) => letters.split(letter).length - 1;
    expect([...'BYO'].map(count)).toEqual([0, 0, 0]);
    expect(count('R')).toBeGreaterThan(1.3 * count('G'));
    expect(count('G')).toBeGreaterThan(1.5 * count('C'));
  });

  it('turns to a very rare colour when nothing else avoids a run', () => {
    for (const rows of deals({ board: filled(8, 8), colors: { red: 1000, blue: 1 } }, 10))
      expect(isPlayable(rows)).toBe(true);
  });

  it('deals another board for each seed, and the same one for its refill variants', () => {
    const level = parseLevel({ board: filled(8, 8), seed: 5 });
    expect(new Set(deals({ board: filled(8, 8) }, 50).map(String)).size).toBe(50);
    const [game, variant] = [5, refillVariant(5, 1)].map((seed) => createGame(level, { seed }));
    expect(rowsOf(variant)).toEqual(rowsOf(game));
    for (const each of [game, variant]) each.play(each.state.legalMoves[0]);
    expect(rowsOf(variant)).not.toEqual(rowsOf(game));
  });
});

describe('the start', () => {
  it('settles the drawing', () => {
    expect(rowsOf(gameOn(['R B', '. _', '. .']))).toEqual(['. .', '. _', 'R B']);
  });

  it('resolves a drawn run for no score, progress or special, with a warning', () => {
    const game = gameOn(['B G B B', 'R R R R'], { goals: [{ type: 'collect', color: 'red', count: 3 }] });
    expect(rowsOf(game)).toEqual(['. . . .', 'B G B B']);
    expect(game.state).toMatchObject({ score: 0, status: 'playing', goals: [{ left: 3 }] });
    expect(levelWarnings(game.level)[0].message).toContain('a2 b2 c2 d2');
  });

  it('spares jelly, crates and specials when the first fall makes a run', () => {
    const game = gameOn(['R . . .', '. R R+ X'], { jelly: ['0000', '1110'] });
    expect(rowsOf(game)).toEqual(['. . . .', '. . R+ X']);
    expect(game.state.board[1].map((cell) => cell?.jelly)).toEqual([1, 1, 1, 0]);
  });
});
