// Judging a level over many refills of the same board. Samples prove nothing, so nothing here says optimal or unsolvable.
import { type Level, makeMove } from '@gemfall/core';
import { refillVariant } from '@gemfall/core/internal';
import { SelfPlay } from '../bots/self-play.js';
import { wilsonInterval } from '../bots/wilson.js';
import { Adviser } from '../hints/adviser.js';
import { Meter } from '../hints/meter.js';
import { optionFault } from '../work/options.js';
import { deriveSeed, Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import type { Budget } from './budget.js';
import { startingPosition } from './position.js';
import { solveKnown } from './solve-known.js';
import type { SolveOptions, SolveProgress, SolveResult } from './types.js';

const DEFAULT_EXTREME_SAMPLES = 20;
const DEFAULT_EXPECTED_SAMPLES = 100;
const FIRST_MOVE_NODES = 50_000;
const DECISION_NODES = 2000;
const VARIANTS = 2 ** 20;

const isSpent = ({ deadline, nodes, signal }: Budget, used: number): boolean =>
  signal?.aborted === true || used >= nodes || performance.now() >= deadline;

/** Higher is harder. */
function hardness(result: SolveResult, maximizes: boolean): number {
  if (result.status !== 'solved') return result.status === 'unsolvable' ? Number.POSITIVE_INFINITY : Number.MAX_VALUE;
  return maximizes ? -(result.score ?? 0) : result.moves.length;
}

export function* solveExtreme(level: Level, options: SolveOptions, budget: Budget): Work<SolveProgress, SolveResult> {
  const { assume, samples = DEFAULT_EXTREME_SAMPLES, seed = 0, maximizeScore = false } = options;
  if (options.moves?.length)
    throw optionFault(`assuming the ${assume} refill replaces the level's seed, so it cannot start after moves`);
  const start = performance.now();
  const sign = assume === 'worst' ? 1 : -1;
  let extreme: SolveResult | null = null;
  let nodes = 0;
  let judged = 0;
  while (extreme === null || (judged < samples && !isSpent(budget, nodes))) {
    const levelSeed = refillVariant(level.seed ?? 0, 1 + ((deriveSeed(seed, 0) + judged) % VARIANTS));
    const left = samples - judged++;
    const now = performance.now();
    const share = {
      deadline: now + (budget.deadline - now) / left,
      nodes: Math.ceil((budget.nodes - nodes) / left),
      signal: budget.signal,
    };
    const result = yield* solveKnown({ ...level, seed: levelSeed }, options, share);
    nodes += result.nodes;
    if (extreme !== null && result.reason === 'cancelled') judged--;
    else if (extreme === null || sign * hardness(result, maximizeScore) > sign * hardness(extreme, maximizeScore))
      extreme = { ...result, levelSeed };
  }
  const status = extreme.status === 'solved' ? 'solved' : 'unknown';
  return {
    ...extreme,
    status,
    optimal: false,
    nodes,
    ms: Math.round(performance.now() - start),
    reason: 'sampled',
    assume,
    samples: judged,
  };
}

export function* solveExpected(level: Level, options: SolveOptions, budget: Budget): Work<SolveProgress, SolveResult> {
  const { samples = DEFAULT_EXPECTED_SAMPLES, seed = 0, algorithm = 'auto' } = options;
  if (level.goals.length === 0) throw optionFault('a level with no goal has no chance of winning to estimate');
  const start = performance.now();
  const { kernel, state } = startingPosition(level, options.moves ?? []);
  const view = kernel.createViewer()(state);
  const isWon = kernel.isWon(state);
  const canMove = !isWon && kernel.movesLeft(state) > 0 && kernel.listMoves(state, kernel.createMoveList()) > 0;
  const meter = new Meter(Math.min(FIRST_MOVE_NODES, budget.nodes / 4), (budget.deadline - start) / 4);
  const first = canMove ? (yield* new Adviser(view).advise(new Random(seed), meter, false)).ranking[0].move : null;

  let nodes = meter.nodes;
  let games = 0;
  let wins = 0;
  const movesToCome = Math.min(kernel.movesLeft(state), 50);
  const selfPlay = new SelfPlay(kernel, 'hint', {
    nodes: Math.min(DECISION_NODES, Math.ceil(budget.nodes / (2 * samples * Math.max(1, movesToCome)))),
  });
  const future = kernel.createState();
  sampling: while (games < samples) {
    // Only chance is drawn afresh. The queues are the level's own in every game, though the bot cannot see them.
    view.sample(state, deriveSeed(seed, 2 * games), future);
    if (first !== null) kernel.play(future, first, future);
    const game = selfPlay.playFrom(future, deriveSeed(seed, 2 * games + 1));
    let step = game.next();
    for (; !step.done; step = game.next()) {
      if (isSpent(budget, nodes)) break sampling;
      yield {
        depth: 0,
        nodes,
        open: samples - games,
        tableHits: 0,
        lowerBound: Number(!isWon),
        bestLength: null,
        bestScore: null,
        ms: performance.now() - start,
      };
    }
    nodes += step.value.nodes;
    games++;
    if (step.value.won) wins++;
  }
  return {
    status: isWon ? 'solved' : 'unknown',
    moves: [],
    optimal: false,
    lowerBound: Number(!isWon),
    nodes,
    ms: Math.round(performance.now() - start),
    algorithm,
    score: null,
    usedSeed: false,
    reason: 'sampled',
    assume: 'expected',
    samples: games,
    ...(first === null ? {} : { move: makeMove(kernel.swapOf(first)) }),
    ...(games === 0 ? {} : { chance: wins / games, interval: wilsonInterval(wins, games) }),
  };
}
