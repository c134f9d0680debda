import type { State } from '@gemfall/core/internal';
import { Layer } from './beam-layer.js';
import type { Estimate, Problem, Sieve } from './problem.js';
import { hasSettled, type Ledger, LONGEST_LINE, type Search, type SearchSettings, STALLED_MOVES } from './search.js';

const WIDENING = 3;
/** Lines are kept for this many moves when the level sets no limit, as far as the memory bill goes. */
const BILLED_DEPTH = 200;

function traceLine(history: readonly Int32Array[], lastPlace: number, lastMove: number): number[] {
  const line = [lastMove];
  for (let depth = history.length - 1, place = lastPlace; depth >= 0; place = history[depth--][2 * place])
    line.push(history[depth][2 * place + 1]);
  return line.reverse();
}

/** A caller's own estimate has to see each state, so this passes over none. */
function sieveBy(problem: Problem, estimate: (state: State) => Estimate): Sieve {
  const sieve: { sift: Sieve['sift']; sifted: number } = {
    sifted: 0,
    sift(state, moves, first, _end, _floor, movesLeft, into) {
      problem.play(state, moves[first], into);
      if (movesLeft > 0 && !problem.isWon(into)) sieve.sifted = -estimate(into);
      return first;
    },
  };
  return sieve;
}

/** One sweep at a fixed width. Returns whether any depth filled its room. */
function* sweep(
  problem: Problem,
  ledger: Ledger,
  sieve: Sieve,
  width: number,
  maxDepth: number,
  skipRepeats: boolean,
): Generator<void, boolean, void> {
  let layer = new Layer(problem, width);
  let nextLayer = new Layer(problem, width);
  const history: Int32Array[] = [];
  const state = problem.createState();
  const child = problem.createState();
  const moves = problem.createMoveList();
  let peak = Number.NEGATIVE_INFINITY;
  let peakDepth = 0;
  problem.copy(problem.root, state);
  layer.offer(state, 0, -1, 0, false);

  for (let depth = 1; layer.count > 0 && depth <= maxDepth; depth++) {
    if (problem.maxDepth > LONGEST_LINE && depth > peakDepth + STALLED_MOVES) break;
    ledger.depth = depth;
    ledger.open = layer.count;
    for (let place = 0; place < layer.count && depth <= ledger.usefulDepth; place++) {
      layer.restore(place, state);
      const count = problem.listMoves(state, moves);
      for (let index = 0; index < count; index++) {
        while (ledger.isSliceOver) yield;
        const movesLeft = ledger.usefulDepth - depth;
        // Only a win can matter after the last move. Where any line may be the best, or is watched, none is passed over.
        const skips = problem.needsWin && ledger.observe === null;
        const floor = movesLeft > 0 ? nextLayer.floor : Number.POSITIVE_INFINITY;
        const end = skips ? Math.min(count, index + ledger.maxNodes - ledger.nodes) : index + 1;
        const reached = sieve.sift(state, moves, index, end, floor, movesLeft, child);
        ledger.nodes += reached + 1 - index;
        ledger.observe?.(child, depth);
        index = reached;
        const isWon = problem.isWon(child);
        if (ledger.isImprovement(child, isWon, depth))
          ledger.record(traceLine(history, place, moves[index]), problem.score(child));
        if (isWon || depth + problem.bound(child) > Math.min(maxDepth, ledger.usefulDepth)) continue;
        const value = sieve.sifted;
        if (value > peak) [peak, peakDepth] = [value, depth];
        if (!nextLayer.offer(child, value, place, moves[index], skipRepeats)) ledger.tableHits++;
      }
    }
    history.push(nextLayer.origins.slice(0, 2 * nextLayer.count));
    [layer, nextLayer] = [nextLayer, layer];
    nextLayer.clear();
  }
  ledger.open = 0;
  return layer.wasFull || nextLayer.wasFull;
}

/** Beam search, ever wider. With `settles`, it stops once wider beams have long failed to do better. */
export function* beam(
  problem: Problem,
  ledger: Ledger,
  { memoryBytes, useTable, estimate }: SearchSettings,
  settles: boolean,
): Search {
  const sieve = estimate ? sieveBy(problem, estimate) : problem.createSieve();
  // Earlier sweeps may not be collected yet; together they are half of the current one.
  const bytes = memoryBytes / 1.5;
  for (let width = 1; !(settles && hasSettled(ledger)); width *= WIDENING) {
    const depthAfforded = Math.floor((bytes / width - 2 * Layer.bytesPerPlace(problem)) / 8);
    if (depthAfforded < Math.min(ledger.usefulDepth, BILLED_DEPTH)) return 'memory';
    if (!(yield* sweep(problem, ledger, sieve, width, Math.min(LONGEST_LINE, depthAfforded), useTable))) break;
    if (ledger.usefulDepth < Math.max(1, ledger.lowerBound)) break;
  }
  return 'incomplete';
}
