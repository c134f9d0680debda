// How the planner spends what is left once every move has been looked at.
import { costOf, isQuick, type Shape } from './shapes.js';

export interface Plan {
  /** How many of the best moves are sampled. */
  readonly entrants: number;
  /** The look-ahead after each sample, or null for none. */
  readonly widths: Shape | null;
  /** Refills for each look-ahead. A move's own result is cheap to sample and as noisy as the search after it. */
  readonly repeats: number;
  /** Whether the move that the look-ahead chooses is played under sampled refills too, and searched on from there. */
  readonly playsOn: boolean;
}

export interface Means {
  readonly nodes: number;
  readonly moves: number;
  /** What it takes to play each move once. */
  readonly effort: number;
  readonly shapes: readonly Shape[];
}

/** A look-ahead is used once the budget pays for this many after each move. */
const SEARCHES_PER_MOVE = 8;
/** Samples of the move alone, for each node that the search after it takes. */
const SAMPLES_PER_NODE = 0.2;

/** Searches as deep as the budget allows. */
export function deepPlan({ nodes, moves, effort, shapes }: Means, hidden: boolean, hasForeseen: boolean): Plan {
  // Foresight tells which moves are worth the samples: the more nodes, the more of them.
  const entrants = hasForeseen ? Math.min(moves, Math.ceil(Math.sqrt(nodes / moves / 3))) : moves;
  const searches = hidden ? SEARCHES_PER_MOVE : 1;
  const quick = shapes.filter((shape) => isQuick(shape, effort));
  const widths =
    quick.findLast((shape) => searches * entrants * costOf(shape, moves) <= nodes) ??
    (2 * moves * moves <= nodes ? (quick[0] ?? null) : null);
  const repeats = widths && hidden ? Math.ceil(SAMPLES_PER_NODE * costOf(widths, moves)) : 1;
  return { entrants, widths, repeats, playsOn: false };
}

/** From cheap to dear, each with the number of look-aheads that the budget must pay for. */
const BROAD_STEPS: readonly { readonly widths: Shape; readonly searches: number; readonly playsOn: boolean }[] = [
  { widths: [3, 2], searches: 30, playsOn: false },
  { widths: [5, 3], searches: 60, playsOn: false },
  { widths: [5, 3], searches: 200, playsOn: true },
];
const REFILLS = 12;

/**
 * A calibrated value gains nothing from a look-ahead of over three moves, since by then the refills have changed the
 * board. So the budget goes on more samples, and then on a second refill. Null if it is too small for that.
 */
export function broadPlan({ nodes, moves, effort, shapes }: Means): Plan | null {
  const step = BROAD_STEPS.findLast(
    ({ widths, searches }) =>
      searches * costOf(widths, moves) <= nodes &&
      isQuick(widths, effort) &&
      shapes.some(({ length }) => length >= widths.length),
  );
  if (!step) return null;
  const entrants = Math.min(moves, 1 + Math.round(0.8 * Math.cbrt(nodes / costOf(step.widths, moves))));
  return { entrants, widths: step.widths, repeats: REFILLS, playsOn: step.playsOn };
}
