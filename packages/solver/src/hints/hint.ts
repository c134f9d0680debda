import { type Game, GemfallError, type PlayerView } from '@gemfall/core';
import { type FullView, type OpenView, openView } from '@gemfall/core/internal';
import { requireOptions } from '../work/arguments.js';
import { checkAmount } from '../work/options.js';
import { deriveSeed, Random } from '../work/random.js';
import { finishWork, runWork, type Work } from '../work/work.js';
import { Adviser } from './adviser.js';
import { type ExplainedMove, Explainer } from './explainer.js';
import { Meter } from './meter.js';
import { allowedMoves, moveNamed, nameOfMove, recentMove } from './named-moves.js';
import type { Candidate } from './planner.js';
import { prove, type Verdict, winningEnd } from './prover.js';
import { chooseAfter } from './variety.js';

export interface HintOptions {
  /** Default 100, or none if `nodes` is given. */
  readonly timeMs?: number;
  /** A limit on simulated moves. Alone, it makes the hint reproducible. */
  readonly nodes?: number;
  readonly seed?: number;
  /** Hints already shown in this position, oldest first. They are passed over while other good moves remain. */
  readonly recent?: readonly string[];
  /** The legal moves to choose among. `outlook` then speaks of these alone. */
  readonly only?: readonly string[];
  /** Where nothing is hidden, think for up to this long in all, until the shortest win is proved or that there is none. */
  readonly proveMs?: number;
  /** The `line` of an earlier hint in this game. While an end of it still wins, that is kept and `proveMs` is not needed. */
  readonly line?: readonly string[];
}

export interface Suggestion extends ExplainedMove {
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
  /** The moves of that win, or none. */
  readonly line: readonly string[];
  /** Nothing is hidden, and yet the search found neither a win nor that there is none. `move` may lose. */
  readonly unsettled: boolean;
  /** `move` is one of `recent`, as there is no other good move. */
  readonly isRepeat: boolean;
  readonly nodes: number;
  readonly ms: number;
}

const DEFAULT_TIME_MS = 100;
const MAX_ALTERNATIVES = 4;
/** The share of the nodes that a proof may take. */
const PROVING_SHARE = 0.85;
/** Set aside for the last sample to end and for checking reasons: this long, or this share of a short time. */
const CLOSING_MS = 4;
const CLOSING_SHARE = 0.3;

function* suggest(
  view: FullView,
  explainer: Explainer,
  { move, samples, points, cleared, goalGains }: Candidate,
  line: readonly number[] | undefined,
): Work<never, Suggestion> {
  const mean = (sum: number): number => Math.round((10 * sum) / samples) / 10;
  if (samples === 0) {
    // The solver can pick a move that the planner had no time for. Nothing is hidden then, so one play is exact.
    const { kernel, state } = view;
    const after = kernel.createState();
    kernel.play(state, move, after);
    [samples, points, cleared] = [1, kernel.score(after) - kernel.score(state), kernel.lastTurn.cleared];
    goalGains = goalGains.map((_, goal) => kernel.goalLeft(state, goal) - kernel.goalLeft(after, goal));
  }
  return {
    ...(yield* explainer.explain(move, line?.length ?? null)),
    expected: { score: mean(points), cleared: mean(cleared), goals: goalGains.map(mean) },
  };
}

function legalMoves({ kernel, state }: FullView): Int32Array {
  const moves = kernel.createMoveList();
  const count = kernel.isWon(state) || kernel.movesLeft(state) === 0 ? 0 : kernel.listMoves(state, moves);
  if (count > 0) return moves.subarray(0, count);
  const outcome = kernel.isWon(state) ? 'won' : 'lost';
  throw new GemfallError('illegal-move', `there is no move to hint: the game is already ${outcome}`);
}

/** What an earlier line, or else the time set aside for a proof, tells of a position with nothing hidden. */
function* settle(view: FullView, earlier: number[], meter: Meter, only?: number[]): Work<never, Verdict> {
  const line = yield* winningEnd(view, earlier, only);
  if (line || meter.deadline <= performance.now()) return { line, isComplete: false };
  return yield* prove(view, meter, null, only);
}

function* hintWork(view: FullView, options: HintOptions, start: number): Work<never, Hint> {
  const { timeMs, nodes, proveMs = 0, seed = 0, recent = [] } = options;
  checkAmount('timeMs', timeMs, 0);
  checkAmount('proveMs', proveMs, 0);
  checkAmount('nodes', nodes, 1);
  const earlier = (options.line ?? []).flatMap((move) => moveNamed(view, move) ?? []);
  const legal = legalMoves(view);
  const shown = recent.map((move) => recentMove(view, legal, move));
  const only = options.only && allowedMoves(view, legal, options.only);
  const maxNodes = nodes ?? Number.POSITIVE_INFINITY;
  const time = timeMs ?? (nodes === undefined ? DEFAULT_TIME_MS : Number.POSITIVE_INFINITY);
  const timeLeft = time - (performance.now() - start);

  const isProvable = !view.hidden && view.kernel.level.goals.length > 0;
  const proving = new Meter(maxNodes * PROVING_SHARE, proveMs > time ? proveMs - time : 0);
  const verdict = isProvable ? yield* settle(view, earlier, proving, only) : undefined;
  const deadline = performance.now() + timeLeft;
  const meter = new Meter(maxNodes - proving.nodes, Math.max(0, timeLeft - Math.min(CLOSING_MS, CLOSING_SHARE * time)));
  const advice = yield* new Adviser(view).advise(new Random(seed), meter, true, { only, verdict });

  const { ranking, wins, isLost } = advice;
  const chosen = chooseAfter(advice, shown, new Random(deriveSeed(seed, shown.length)));
  const others = ranking.filter((other) => other !== chosen && (wins.size > 0 ? wins.has(other.move) : other.samples));
  const explainer = new Explainer(view, new Random(deriveSeed(seed, -1)), deadline);
  const suggestions: Suggestion[] = [];
  for (const candidate of [chosen, ...others.slice(0, MAX_ALTERNATIVES)])
    suggestions.push(yield* suggest(view, explainer, candidate, wins.get(candidate.move)));
  const line = wins.get(chosen.move);
  return {
    ...suggestions[0],
    alternatives: suggestions.slice(1),
    outlook: isLost ? 'unwinnable' : line ? 'winnable' : 'unknown',
    winIn: line?.length ?? null,
    line: line?.map((move) => nameOfMove(view, move)) ?? [],
    unsettled: isProvable && !isLost && !line,
    isRepeat: shown.includes(chosen.move),
    nodes: proving.nodes + meter.nodes,
    ms: Math.round(performance.now() - start),
  };
}

function start(position: PlayerView | Game | OpenView, options: HintOptions): Work<never, Hint> {
  requireOptions(options, 'recent', 'only', 'line');
  const now = performance.now();
  if (typeof (position as FullView | null)?.sample === 'function') return hintWork(position as FullView, options, now);
  const isGame = typeof (position as Game | null)?.view === 'function';
  return hintWork(openView(isGame ? (position as Game).view() : (position as PlayerView)), options, now);
}

/** Suggests a move, going only by `game.view()`, which holds nothing that the player cannot see. Throws if the game is over. */
export function hint(view: PlayerView | Game | OpenView, options: HintOptions = {}): Hint {
  return finishWork(start(view, options));
}

/** Like `hint`, without blocking the thread. An abort rejects with the signal's reason. */
export function hintAsync(
  view: PlayerView | Game | OpenView,
  options: HintOptions & { readonly signal?: AbortSignal } = {},
): Promise<Hint> {
  return runWork(start(view, options), { signal: options.signal });
}
