import { type Level, parseLevel } from '@gemfall/core';
import { createKernel, type State } from '@gemfall/core/internal';
import { Random } from '../work/random.js';

export const filled = (width: number, height = width) => Array<string>(height).fill('?'.repeat(width));

const GOALS = [
  (random: Random) => ({ type: 'collect', color: 'red', count: 4 + random.below(10) }),
  (random: Random) => ({ type: 'score', count: 120 + 30 * random.below(15) }),
  () => ({ type: 'clear', color: 'blue' }),
  () => ({ type: 'jelly' }),
];

/** A small level with any mix of rules, refill and goals; some are wide enough for moves to commute. */
export function randomPuzzle(seed: number): Level {
  const random = new Random(seed);
  const pick = <Item>(items: Item[]) => items[random.below(items.length)];
  const [width, height] = pick([
    [4, 4],
    [5, 4],
    [9, 3],
    [11, 2],
  ]);
  const queues = Array.from({ length: width }, () => Array.from({ length: 6 }, () => pick([...'RBGY'])).join(''));
  const obstacles = pick([['?'], ['?'], ['X', 'S', '_']]);
  const grid = (cell: () => string) => Array.from({ length: height }, () => Array.from({ length: width }, cell));
  const board = grid(() => (random.below(10) === 0 ? pick(obstacles) : '?'));
  return parseLevel({
    seed,
    colors: 4,
    moves: 2 + random.below(3),
    rules: {
      preset: pick(['plain', 'plain', 'classic']),
      swapIntoEmpty: random.below(4) === 0,
      maxCascades: pick([2, 50, 50]),
    },
    refill: pick(['none', 'random', { queues }]),
    board,
    jelly: board.map((row) => row.map((cell) => Number(cell === '?' && random.below(8) === 0))),
    goals: Array.from({ length: 1 + random.below(2) }, () => pick(GOALS)(random)),
  });
}

/** Tries every line, with no table and no pruning. */
export function bruteForce(level: Level) {
  const kernel = createKernel(level);
  const found = { shortest: null as number | null, bestScore: null as number | null };
  const visit = (state: State, depth: number) => {
    const isWon = kernel.isWon(state);
    if (isWon) found.shortest = Math.min(depth, found.shortest ?? depth);
    if (isWon || level.goals.length === 0) found.bestScore = Math.max(kernel.score(state), found.bestScore ?? 0);
    if (isWon || kernel.movesLeft(state) === 0) return;
    const moves = kernel.createMoveList();
    const child = kernel.createState();
    for (const move of moves.slice(0, kernel.listMoves(state, moves))) {
      kernel.play(state, move, child);
      visit(child, depth + 1);
    }
  };
  const root = kernel.createState();
  kernel.start(root);
  visit(root, 0);
  return found;
}

/** Cannot be won, and far too large to exhaust. */
export const hopeless = (more: object = {}) =>
  parseLevel({ rules: 'plain', moves: 30, board: filled(8), goals: [{ type: 'score', count: 1e9 }], ...more });
