import { GemfallError, makeMove, type PlayerView, parseMove } from '@gemfall/core';
import { type OpenView, openView } from '@gemfall/core/kernel';
import { requireOptions } from '../work/arguments.js';
import { checkAmount, optionFault } from '../work/options.js';
import { deriveSeed, Random } from '../work/random.js';
import { finishWork, runWork, type Work } from '../work/work.js';
import { type Advice, Adviser } from './adviser.js';
import { Meter } from './meter.js';
import type { Candidate } from './planner.js';
import { describeReasons, type Reason, reasonsFor } from './reasons.js';
import { chooseAfter } from './variety.js';

export interface HintOptions {
  /** Default 100, or none if `nodes` is given. */
  readonly timeMs?: number;
  /** A limit on simulated moves. Alone, it makes the hint reproducible. */
  readonly nodes?: number;
  readonly seed?: number;
  /** Hints already shown in this position, oldest first. They are passed over while other good moves remain. */
  readonly recent?: readonly string[];
}

export interface Suggestion {
  readonly move: string;
  /** Such as "makes a bomb, clears 3 jelly". */
  readonly reason: string;
  readonly reasons: readonly Reason[];
  /** This move's mean gain over the sampled refills; `goals` follows the level's order. */
  readonly expected: { readonly score: number; readonly cleared: number; readonly goals: readonly number[] };
}

export interface Hint extends Suggestion {
  /** The next best moves, best first. Where a win is known, only moves that keep one. */
  readonly alternatives: readonly Suggestion[];
  /** Other than `unknown` only where nothing is hidden and a search has settled it. */
  readonly outlook: 'unknown' | 'winnable' | 'unwinnable';
  /** The length of a known win that starts with `move`. */
  readonly winIn: number | null;
  readonly nodes: number;
  readonly ms: number;
}

const DEFAULT_TIME_MS = 100;
const MAX_ALTERNATIVES = 4;
/** The rest of the time is for the last sample to end and for wording the answer. */
const THINKING_SHARE = 0.85;

function suggest(
  view: OpenView,
  { wins }: Advice,
  { move, samples, points, cleared, goalGains }: Candidate,
): Suggestion {
  const mean = (sum: number): number => Math.round((10 * sum) / Math.max(1, samples)) / 10;
  const reasons = reasonsFor(view, move, wins.get(move)?.length ?? null);
  return {
    move: makeMove(view.kernel.swapOf(move)),
    reason: describeReasons(reasons),
    reasons,
    expected: { score: mean(points), cleared: mean(cleared), goals: goalGains.map(mean) },
  };
}

/** The kernel would take any other pair of cells for some swap that was never shown. */
function recentMove({ kernel }: OpenView, move: string): number {
  const { from, to } = parseMove(move);
  const { width, height, rules } = kernel.level;
  const isOnBoard = Math.max(from.row, to.row) < height && Math.max(from.column, to.column) < width;
  const distance = Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
  if (!isOnBoard || distance > 1 || (distance === 0 && !rules.tapToFire))
    throw optionFault(`recent: ${move.trim()} is not a swap of two neighbours on the board`);
  return kernel.moveOf({ from, to });
}

function* hintWork(view: OpenView, { timeMs, nodes, seed = 0, recent = [] }: HintOptions): Work<never, Hint> {
  checkAmount('timeMs', timeMs, 0);
  checkAmount('nodes', nodes, 1);
  const start = performance.now();
  const { kernel, state } = view;
  const shown = recent.map((move) => recentMove(view, move));
  const time = timeMs ?? (nodes === undefined ? DEFAULT_TIME_MS : Number.POSITIVE_INFINITY);
  const meter = new Meter(nodes ?? Number.POSITIVE_INFINITY, time * THINKING_SHARE);
  if (kernel.isWon(state) || kernel.movesLeft(state) === 0 || kernel.listMoves(state, kernel.createMoveList()) === 0) {
    throw new GemfallError(
      'illegal-move',
      `there is no move to hint: the game is already ${kernel.isWon(state) ? 'won' : 'lost'}`,
    );
  }
  const advice = yield* new Adviser(view).advise(new Random(seed), meter, true);
  const chosen = chooseAfter(advice, shown, new Random(deriveSeed(seed, shown.length)));
  const others = advice.ranking.filter(
    (other) => other !== chosen && other.samples > 0 && (advice.wins.size === 0 || advice.wins.has(other.move)),
  );
  return {
    ...suggest(view, advice, chosen),
    alternatives: others.slice(0, MAX_ALTERNATIVES).map((other) => suggest(view, advice, other)),
    outlook: advice.isLost ? 'unwinnable' : advice.wins.size > 0 ? 'winnable' : 'unknown',
    winIn: advice.wins.get(chosen.move)?.length ?? null,
    nodes: meter.nodes,
    ms: Math.round(performance.now() - start),
  };
}

/** Suggests a move from `game.view()`, which holds nothing that the player cannot see. Throws if the game is over. */
export function hint(view: PlayerView, options: HintOptions = {}): Hint {
  requireOptions(options, 'recent');
  return finishWork(hintWork(openView(view), options));
}

/** Like `hint`, without blocking the thread. An abort rejects with the signal's reason. */
export function hintAsync(
  view: PlayerView,
  options: HintOptions & { readonly signal?: AbortSignal } = {},
): Promise<Hint> {
  requireOptions(options, 'recent');
  return runWork(hintWork(openView(view), options), { signal: options.signal });
}
