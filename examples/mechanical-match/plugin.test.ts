import { readFileSync } from 'node:fs';
import { COLORS, createGame, type GameState, parseLevel } from '@gemfall/core';
import { createKernel } from '@gemfall/core/kernel';
import { hint } from '@gemfall/solver';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import plugin from './plugin.js';
import { readPuzzle } from './read-puzzle.js';

/** The puzzle's own picture: the pool on top of the board, in colours from 1. */
function pictureOf({ queues, board }: GameState) {
  const pool = queues[0].next.map((_, place) => queues.map(({ next }) => next[place])).reverse();
  const rows = [...pool, ...board.map((cells) => cells.map((cell) => cell?.piece))];
  return rows.map((row) => row.map((gem) => (gem?.color ? COLORS.indexOf(gem.color) + 1 : 0)));
}

function poolLevel(rows: unknown, colors: unknown, settings = {}) {
  const file = { board: ['????', '????', '????', '????'], colors: 3, rules: { preset: 'plain', maxCascades: 5 } };
  return parseLevel({ ...file, refill: { source: 'pool', colors, rows }, ...settings }, { plugins: [plugin] });
}

describe('the Mechanical Match plugin', () => {
  it('scores a point a gem, and tops up each column by the formula', () => {
    const game = createGame(readPuzzle('9 5 4 4 3 2 0\n1 2 3 4\n4 3 2 1\n1 1 2 1'));
    const { score, state } = game.play('c1-d1');
    expect([score, pictureOf(state)]).toEqual([
      3,
      [
        [3, 2, 1, 4],
        [1, 2, 3, 1],
        [4, 3, 2, 2],
      ],
    ]);
  });

  it('plays as a plain grid would, however its pool is packed into words', () => {
    const pools = fc.integer({ min: 3, max: 8 }).chain((colors) => {
      const row = fc.array(fc.integer({ min: 1, max: colors }), { minLength: 4, maxLength: 4 });
      return fc.tuple(fc.array(row, { minLength: 1, maxLength: 40, size: 'max' }), fc.constant(colors), fc.nat());
    });
    const property = fc.property(pools, ([rows, colors, seed]) => {
      const game = createGame(poolLevel(rows, colors, { seed }));
      const grid = pictureOf(game.state);
      expect(grid.slice(0, rows.length)).toEqual(rows);
      while (game.state.status === 'playing' && game.state.moves.length < 4) {
        const turn = game.play(game.state.legalMoves[0]);
        for (const step of turn.steps) {
          if (step.type === 'swap') {
            const [from, to] = [grid[rows.length + step.from.row], grid[rows.length + step.to.row]];
            [from[step.from.column], to[step.to.column]] = [to[step.to.column], from[step.from.column]];
          }
          for (const [index, { at }] of step.type === 'clear' ? step.pieces.entries() : []) {
            for (let row = rows.length + at.row; row > 0; row--) grid[row][at.column] = grid[row - 1][at.column];
            grid[0][at.column] = ((grid[0][at.column] + at.column + index + 1) % colors) + 1;
          }
        }
        expect([turn.score, pictureOf(turn.state)]).toEqual([turn.cleared, grid]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('keeps two columns of eight gems in four colours in one word', () => {
    const bytesWith = (height: number) =>
      createKernel(poolLevel(Array(height).fill([1, 2, 3, 4]), 4)).createPacker().size * 4;
    expect(bytesWith(8) - bytesWith(4)).toBe(4);
  });

  it('hides nothing, so a hint can prove a win', () => {
    const game = createGame(readPuzzle(readFileSync(new URL('puzzle.txt', import.meta.url))));
    expect(hint(game.view(), { nodes: 20_000 }).outlook).toBe('winnable');
  });

  it.each([
    [[[1, 2, 3, 4]], 9, 'colors, from 1 to 8'],
    [[[1, 2, 3, 4]], 3, 'numbers from 1 to 3'],
    [[[1, 2, 3]], 3, 'a list of 4 numbers'],
    [[], 3, 'needs rows'],
  ])('refuses a pool of %j in %i colours', (rows, colors, cause) => {
    expect(() => poolLevel(rows, colors)).toThrow(cause);
  });
});
