import type { FullView } from '@gemfall/core/internal';
import { createEvaluator } from '../evaluate/evaluator.js';
import { learnedWeightsFor } from '../evaluate/learned.js';
import { weightsFor } from '../evaluate/profile.js';
import { Pacer } from '../work/pacer.js';
import type { Strategy } from './strategy.js';

/** A sequence of moves, not a position: each visit meets another refill, under which other moves may be legal. */
interface PlanNode {
  readonly children: Map<number, PlanNode>;
  visits: number;
  /** Visits to its parent in which it was legal. */
  offers: number;
  total: number;
}

const HORIZON = 3;
/** In moves, like the evaluator's values. */
const EXPLORATION = 0.6;

const newNode = (): PlanNode => ({ children: new Map(), visits: 0, offers: 0, total: 0 });

function selectMove(node: PlanNode, moves: Int32Array, count: number): number {
  let chosen = -1;
  let chosenUrgency = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < count; index++) {
    const child = node.children.get(moves[index]) ?? newNode();
    if (child.offers++ === 0) node.children.set(moves[index], child);
    const urgency =
      child.visits === 0
        ? Number.MAX_VALUE
        : child.total / child.visits + EXPLORATION * Math.sqrt(Math.sqrt(child.offers) / child.visits);
    if (urgency > chosenUrgency) [chosen, chosenUrgency] = [moves[index], urgency];
  }
  return chosen;
}

/** Open-loop Monte Carlo tree search: the tree holds plans, and every visit samples its own refill. */
export function mctsStrategy(view: FullView): Strategy {
  const { kernel } = view;
  const evaluator = createEvaluator(kernel, learnedWeightsFor(kernel.level));
  const { discount } = weightsFor(kernel.level);
  const pacer = new Pacer(kernel);
  const moves = kernel.createMoveList();
  const state = kernel.createState();
  let played = 0;

  /** Plays on from `state`, and returns the gain from there. */
  function visit(node: PlanNode, depth: number): number {
    const movesLeft = kernel.movesLeft(state);
    if (kernel.isWon(state)) return evaluator.winWorth(movesLeft);
    const count = movesLeft === 0 || depth === HORIZON ? 0 : kernel.listMoves(state, moves);
    if (count === 0) return evaluator.promise(state, movesLeft);
    const move = selectMove(node, moves, count);
    const child = node.children.get(move) as PlanNode;
    const before = evaluator.progress(state);
    kernel.play(state, move, state);
    played++;
    const gain = evaluator.progress(state) - before + discount * visit(child, depth + 1);
    child.visits++;
    child.total += gain;
    return gain;
  }

  return function* (random, meter) {
    const root = newNode();
    evaluator.centre(view.state);
    for (let visits = 0; visits === 0 || meter.spent < 1; visits++) {
      played = 0;
      view.sample(view.state, random.word(), state);
      visit(root, 0);
      meter.nodes += played;
      if (pacer.isDueAfter(played)) yield;
    }
    const [[move]] = [...root.children].sort(([, a], [, b]) => b.visits - a.visits || b.total - a.total);
    return move;
  };
}
