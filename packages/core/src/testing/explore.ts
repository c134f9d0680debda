import { parseLevel } from '../index.js';
import type { FullKernel, State } from '../internal.js';
import { Dice } from './dice.js';
import { buildLevel, type Recipe } from './random-level.js';
import { after, goalsLeftOf, movesOf, startKernel } from './simulate.js';

/** The opening of a random level, and the states along a few random moves from it. */
export function randomWalk(recipe: Recipe, moveCount: number): [FullKernel, State[]] {
  const [kernel, opening] = startKernel(parseLevel(buildLevel(recipe)));
  const dice = new Dice(recipe.seed);
  const states = [opening];
  for (let state = opening; states.length <= moveCount && kernel.movesLeft(state) > 0; states.push(state)) {
    const moves = movesOf(kernel, state);
    if (moves.length === 0) break;
    state = after(kernel, state, dice.pick(moves));
  }
  return [kernel, states];
}

/** What can be seen of a state, as text. */
export const summaryOf = (kernel: FullKernel, state: State): string =>
  [...kernel.rows(state), kernel.score(state), ...goalsLeftOf(kernel, state)].join('/');

export function packed(kernel: FullKernel, state: State): string {
  const packer = kernel.createPacker(true);
  const words = new Int32Array(packer.size);
  packer.pack(state, words, 0);
  return words.join();
}

/** By brute force: the fewest moves that win, or Infinity if `depth` moves are not enough. */
export function movesToWin(kernel: FullKernel, state: State, depth: number): number {
  if (kernel.isWon(state)) return 0;
  let fewest = Number.POSITIVE_INFINITY;
  const next = kernel.createState();
  for (const move of depth > 0 ? movesOf(kernel, state) : []) {
    kernel.play(state, move, next);
    fewest = Math.min(fewest, 1 + movesToWin(kernel, next, Math.min(depth - 1, fewest - 2)));
  }
  return fewest;
}
