import { boardRows, createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { hint, hintAsync } from '../index.js';
import { bruteForce, filled, randomPuzzle } from '../testing/puzzles.js';

const gameOf = (file: object) => createGame(parseLevel(file));
const board = boardRows(gameOf({ board: filled(8), seed: 9 }).state.board);
const timeless = (file: object) => ({ ...hint(gameOf(file).view(), { nodes: 2000, seed: 1 }), ms: 0 });

describe('fairness', () => {
  it('ignores the seed', () => {
    expect(timeless({ board, seed: 1, moves: 20 })).toEqual(timeless({ board, seed: 2, moves: 20 }));
  });

  it('ignores the seed where it plays on under a second refill', () => {
    const [first, second] = [1, 2].map((seed) => ({
      ...hint(gameOf({ board, rules: 'plain', seed, moves: 20 }).view(), { nodes: 100_000 }),
      ms: 0,
    }));
    expect(second).toEqual(first);
    expect(first.nodes).toBeLessThanOrEqual(100_000);
  });

  it('ignores the hidden part of a queue, and uses the visible part', () => {
    const withQueue = (queue: string) =>
      timeless({ board, moves: 20, refill: { queues: Array(8).fill(queue), visible: 1 } });
    expect(withQueue('RBBBGG')).toEqual(withQueue('RYPOYPOYPO'));
    expect(withQueue('RBBBGG')).not.toEqual(withQueue('GBBBGG'));
  });
});

describe('where nothing is hidden', () => {
  it('knows wins and losses, and however often asked never gives a win up', () => {
    const outlooks = new Set<string>();
    for (let seed = 0; seed < 60; seed++) {
      const puzzle = randomPuzzle(seed);
      const level = {
        ...puzzle,
        rules: { ...puzzle.rules, shuffle: false },
        refill: { ...puzzle.refill, source: 'none' as const, visible: 6 },
      };
      const game = createGame(level);
      if (game.state.status !== 'playing') continue;
      const { shortest } = bruteForce(level);
      const first = hint(game.view(), { nodes: 30_000 });
      outlooks.add(first.outlook);
      expect([first.outlook, first.winIn]).toEqual([shortest === null ? 'unwinnable' : 'winnable', shortest]);
      if (shortest === null) continue;
      while (game.state.status === 'playing') {
        const recent = [hint(game.view(), { nodes: 30_000 }).move];
        game.play(hint(game.view(), { nodes: 30_000, recent }).move);
      }
      expect(game.state.status).toBe('won');
    }
    expect(outlooks.size).toBe(2);
  });
});

describe('hint', () => {
  it('explains itself as data and as text', () => {
    const rows = ['B G R Y', 'P O R B', 'R R Y P', 'G B R O'];
    const answer = timeless({
      board: rows,
      refill: 'none',
      moves: 1,
      jelly: ['0000', '0000', '1110', '0001'],
      goals: [{ type: 'jelly' }],
    });
    expect(answer).toMatchObject({
      move: 'c3-c4',
      reason: 'makes a bomb, clears 3 jelly, clears 5 gems',
      expected: { score: 60, cleared: 5, goals: [3] },
    });
    expect(answer.reasons[0]).toEqual({ type: 'makes', special: 'bomb', count: 1 });
  });

  it('gives other legal moves when asked again, the same ones for the same seed', () => {
    const game = gameOf({ board, moves: 20 });
    const askThrice = () => {
      const recent: string[] = [];
      for (let ask = 0; ask < 3; ask++) recent.push(hint(game.view(), { nodes: 2000, seed: 4, recent }).move);
      return recent;
    };
    const shown = askThrice();
    expect(new Set(shown).size).toBe(3);
    expect(game.state.legalMoves).toEqual(expect.arrayContaining(shown));
    expect(askThrice()).toEqual(shown);
  });

  it.each(['a1-c3', 'b2-b2', 'z1-z2', 'a26-b26'])('refuses %s as a recent hint', (move) => {
    expect(() => hint(gameOf({ board, moves: 20 }).view(), { nodes: 100, recent: [move] })).toThrow(
      `recent: ${move} is not a swap of two neighbours on the board`,
    );
  });

  it('takes a win that is there for the taking', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = gameOf({ board: filled(8), seed, moves: 20, goals: [{ type: 'score', count: 30 }] });
      expect(game.play(hint(game.view(), { nodes: 1000 }).move).state.status).toBe('won');
    }
  });

  it.each([{ nodes: 1 }, { timeMs: 0 }])('answers even with %o', (limit) => {
    for (const refill of ['random', 'none']) {
      const game = gameOf({ board: filled(26), refill, moves: 5, goals: [{ type: 'clear' }] });
      expect(game.state.legalMoves).toContain(hint(game.view(), limit).move);
    }
  });

  it('keeps to its node limit', () => {
    for (const nodes of [50, 700, 5000])
      expect(hint(gameOf({ board, moves: 20 }).view(), { nodes }).nodes).toBeLessThanOrEqual(nodes);
  });

  it('spends a large allowance', () => {
    expect(hint(gameOf({ board, moves: 20 }).view(), { nodes: 600_000 }).nodes).toBeGreaterThan(590_000);
  });

  it('refuses a game that is over, and can be aborted', async () => {
    expect(() => hint(gameOf({ board, moves: 0 }).view())).toThrow('already lost');
    await expect(hintAsync(gameOf({ board }).view(), { signal: AbortSignal.abort() })).rejects.toThrow('abort');
  });
});

describe('the piece that a hint is for', () => {
  it.each([
    ['R R B R', 'c1-d1', 3],
    ['R B R R', 'a1-b1', 0],
    ['B B R B R R', 'c1-d1', 2],
    ['R R D R', 'c1-d1', 3],
    ['R * B', 'a1-b1', 1],
    ['R+ B-', 'b1-a1', 1],
  ])('in %s, for %s, is in column %i', (row, move, column) => {
    const game = gameOf({ board: [row], refill: 'none', rules: { preset: 'modern' } });
    expect(hint(game, { nodes: 50, only: [move] }).mover).toEqual({ row: 0, column });
  });

  it('is always one that the first round matches', () => {
    for (let seed = 0; seed < 20; seed++) {
      const game = gameOf({ board: filled(8), seed });
      const { move, mover } = hint(game, { nodes: 50 });
      const { color } = game.state.board[mover.row][mover.column].piece;
      const { matches } = game.play(move).steps.find(({ type }) => type === 'match');
      expect(matches.map((match) => match.color)).toContain(color);
    }
  });
});

it('says when asking again finds no other good move', () => {
  const lone = gameOf({ board: ['RRBR'], refill: 'none' });
  expect([[], ['c1-d1'], ['d1-c1']].map((recent) => hint(lone, { nodes: 50, recent }).isRepeat)).toEqual([
    false,
    true,
    true,
  ]);
  const pair = gameOf({ board: ['RRBR_GGYG'], refill: 'none' });
  expect(hint(pair, { nodes: 50, recent: ['c1-d1'] })).toMatchObject({ move: 'h1-i1', isRepeat: false });
});
