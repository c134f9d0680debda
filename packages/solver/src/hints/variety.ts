import type { Random } from '../work/random.js';
import type { Advice } from './adviser.js';
import type { Candidate } from './planner.js';

/** Moves whose value is within this share of the best one's are treated as its equals. */
const NEAR_BEST = 0.05;
/** Each time a move has been shown it loses this share of the best value, and the last one shown loses it twice. */
const REPEAT_PENALTY = 0.5;
/** Values are in moves; a scale below this would make every difference look large. */
const LEAST_SCALE = 1;

/** The moves that give nothing away: those with a known win if there is one, else those as sure to win now as the best. */
function safeMoves({ ranking, wins }: Advice): Candidate[] {
  if (wins.size > 0) return ranking.filter(({ move }) => wins.has(move));
  const alwaysWins = (candidate: Candidate): boolean => candidate.samples > 0 && candidate.wins === candidate.samples;
  return ranking.filter(alwaysWins(ranking[0]) ? alwaysWins : ({ samples }) => samples > 0);
}

/** The move to show after those in `recent`, oldest first. With none it is the best. */
export function chooseAfter(advice: Advice, recent: readonly number[], random: Random): Candidate {
  const [best] = advice.ranking;
  const safe = safeMoves(advice);
  if (recent.length === 0 || safe.length === 0) return best;
  const scale = Math.max(LEAST_SCALE, Math.abs(best.value));
  const worth = safe.map(({ move, value }) => {
    const shown = recent.filter((other) => other === move).length + Number(recent.at(-1) === move);
    // Known wins are all good; and a move dropped early on a lucky mean must not outrank the best.
    const merit =
      advice.wins.size > 0
        ? best.value - NEAR_BEST * scale * (advice.wins.get(move)?.length ?? 0)
        : Math.min(value, best.value);
    return merit - REPEAT_PENALTY * scale * shown;
  });
  const top = Math.max(...worth);
  const equals = safe.filter((_, index) => worth[index] >= top - NEAR_BEST * scale);
  return equals.length > 0 ? equals[random.below(equals.length)] : safe[0];
}
