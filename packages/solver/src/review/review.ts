import type { Level } from '@gemfall/core';
import { requireShape } from '@gemfall/core/internal';
import { checkBot } from '../bots/own-bot.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { checkAmount } from '../work/options.js';
import { runWork, type Work } from '../work/work.js';
import { positionsOf } from './positions.js';
import { Study } from './study.js';
import { summarise } from './summary.js';
import type { Review, ReviewedMove, ReviewOptions } from './types.js';

const DEFAULT_SAMPLES = 128;
/** How far a level with no move limit is played on: for a score, and for a win. */
const HORIZONS = { score: 5, win: 30 };

interface Pass {
  /** As a multiple of the first pass's. */
  readonly samples: number;
  /** For a proof, where nothing is hidden. */
  readonly nodes: number;
  readonly wants: (study: Study, soFar?: ReviewedMove) => boolean;
  /** The share of the work that is done by its end. */
  readonly end: number;
}

/** The first draws the whole chart, the second steadies it, and the third looks again at what may be a fault. */
const PASSES: readonly Pass[] = [
  { samples: 1, nodes: 100_000, wants: () => true, end: 0.2 },
  { samples: 4, nodes: 3_000_000, wants: (study) => !study.isFlat || !study.position.view.hidden, end: 0.9 },
  {
    samples: 10,
    nodes: 0,
    wants: (study, soFar) => study.position.view.hidden && soFar?.verdict === 'unclear',
    end: 1,
  },
];

/** With nothing hidden, a win from the next position is one from this, and a proof here holds there if it is of a loss, or was followed. */
function shareProofs(studies: readonly Study[]): void {
  const steps = studies.slice(1).map((next, place) => [studies[place], next]);
  const certain = steps.filter(
    ([{ position }]) => position.goals.length > 0 && !position.view.hidden && !position.isBooster,
  );
  for (const [{ proof, keepsToProof }, next] of certain)
    if (proof && (proof.worth === 0 || keepsToProof))
      next.proof ??= { worth: proof.worth, winIn: proof.winIn && proof.winIn - 1 };
  for (const [study, next] of certain.reverse()) if (next.proof?.worth === 1) study.proof ??= { worth: 1, winIn: null };
}

function* reviewWork(level: Level, options: ReviewOptions): Work<Review, Review> {
  const { moves = [], bot = 'greedy', samples = DEFAULT_SAMPLES, seed = 0 } = options;
  requireShape(moves, ['string'], 'a list of moves as text');
  checkBot(bot);
  checkAmount('samples', samples, 1);
  const horizon = level.moves === null ? HORIZONS[level.goals.length > 0 ? 'win' : 'score'] : null;
  const assumptions = { bot, seed, horizon };
  const studies = (yield* positionsOf(level, moves)).map((position) => new Study(position, assumptions));
  let soFar = summarise(studies, 0, assumptions, 0);
  for (const [order, pass] of PASSES.entries()) {
    const start = soFar.progress;
    for (const [place, study] of studies.entries()) {
      if (pass.wants(study, soFar.moves[place])) {
        if (pass.nodes > 0) yield* study.search(pass.nodes);
        shareProofs(studies);
        yield* study.sample(pass.samples * samples);
      }
      const progress = start + ((pass.end - start) * (place + 1)) / studies.length;
      soFar = summarise(studies, order === 0 ? place + 1 : studies.length, assumptions, progress);
      yield soFar;
    }
  }
  return soFar;
}

/**
 * Judges each move of a game by what the player could see. `onProgress` gets the review as it fills in, and an abort
 * rejects with the signal's reason.
 */
export async function review(level: Level, options: ReviewOptions = {}): Promise<Review> {
  requireLevel(level);
  requireOptions(options, 'moves');
  return runWork(reviewWork(level, options), options);
}
