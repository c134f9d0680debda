import type { Goal, Level } from '@gemfall/core';
import { levelSeedOf, playBatch } from '../analysis/batch.js';
import { roundDown, suggestStars, winCurve, winRateOf } from '../analysis/figures.js';
import { isWin, rankGames, type Tally } from '../analysis/tally.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { between } from './choices.js';
import type { Accepted, Band, GenerateJob, Rejection } from './request.js';

const DEFAULT_BAND: Band = [0.4, 0.7];
const ROUNDS = 7;
const PROBE_GAMES = 48;
const MIN_CONFIRMING_GAMES = 400;
const USUAL_LIMITS = [14, 36];
const TEMPLATE_LIMITS = [1, 200];

/** Enough games that the 95% interval takes up about two fifths of the band. */
function confirmingGames([low, high]: Band): number {
  const noisiest = Math.min(high, Math.max(low, 0.5));
  return Math.max(MIN_CONFIRMING_GAMES, Math.round((96 * noisiest * (1 - noisiest)) / (high - low) ** 2));
}

/** The moves, as a fraction, at which the curve crosses a rate; Infinity if it never does. */
function movesToReach(curve: readonly number[], rate: number): number {
  const enough = curve.findIndex((reached) => reached >= rate);
  if (enough <= 0) return enough === 0 ? 0 : Number.POSITIVE_INFINITY;
  return enough - (curve[enough] - rate) / (curve[enough] - curve[enough - 1]);
}

/** Rough counts are kept round, as a designer would write them. */
function scaleGoals(goals: readonly Goal[], factor: number, isRough: boolean): Goal[] {
  return goals.map((goal) => {
    if (!('count' in goal)) return goal;
    const count = goal.count * Math.min(4, Math.max(0.4, factor));
    if (goal.type === 'score')
      return { ...goal, count: Math.max(10, isRough ? roundDown(count) : 10 * Math.round(count / 10)) };
    return { ...goal, count: Math.max(3, isRough && count > 12 ? 5 * Math.round(count / 5) : Math.round(count)) };
  });
}

/** Sets a level's move limit, and its counts if `isTunable`, so that the bot's win rate lies in the band. */
export function* tuneWinRate(
  draft: Level,
  isTunable: boolean,
  job: GenerateJob,
  random: Random,
): Work<unknown, Accepted | Rejection> {
  const { winRate: band = DEFAULT_BAND, bot = 'greedy', nodes } = job;
  const [low, high] = band;
  const middle = (low + high) / 2;
  const fullGames = confirmingGames(band);
  const [fewest, most] = job.moves ? [job.moves, job.moves] : job.template ? TEMPLATE_LIMITS : USUAL_LIMITS;
  const clamp = (moves: number): number => Math.min(most, Math.max(fewest, Math.round(moves)));
  const hasCounts = isTunable && draft.goals.some((goal) => 'count' in goal);
  let level = { ...draft, moves: clamp(draft.moves ?? between(random, 18, 28)) };
  // Every measurement draws a new seed, so none reuses the games that chose what it measures.
  const play = (games: number, extraMoves: number, seed: number): Work<unknown, Tally> =>
    playBatch(level, { bot, nodes, seed, extraMoves, games: [...Array(games).keys()], replay: false, heat: false });

  let isRough = true;
  let rejection: Rejection = { reason: '' };
  for (let round = 0; round < ROUNDS; round++) {
    const extraMoves = isRough ? Math.max(level.moves, 10) : Math.ceil(level.moves / 4);
    const curve = winCurve(level, yield* play(isRough ? PROBE_GAMES : fullGames >> 1, extraMoves, random.word()));
    const needed = movesToReach(curve, middle);
    const limit = clamp(needed);
    const isFar = Math.abs(needed - level.moves) > Math.max(1, level.moves / 5);
    if (isFar && (hasCounts || Math.abs(needed - limit) > 1)) {
      const advice = needed > level.moves ? 'easier' : 'harder';
      const reason = `the ${bot} bot wins too ${advice === 'easier' ? 'seldom' : 'often'} for the band ${low}-${high}`;
      rejection = { reason, advice };
      // Counts that are not what holds the bot back are not worth scaling for ever.
      if (hasCounts && round < 3) {
        level = { ...level, goals: scaleGoals(level.goals, level.moves / needed, true) };
        continue;
      }
      if (!isTunable && needed > level.moves && level.moves < most) {
        level = { ...level, moves: clamp(2 * level.moves) };
        continue;
      }
      if (Math.abs(needed - limit) > 1) return rejection;
    }
    level = { ...level, moves: limit };
    rejection = { reason: `no move limit gave the ${bot} bot a win rate within ${low}-${high}`, advice: 'finer' };
    if (isRough) {
      isRough = false;
    } else if (Math.abs(curve[Math.min(limit, curve.length - 1)] - middle) > (high - low) / 4) {
      if (!hasCounts) return rejection;
      level = { ...level, goals: scaleGoals(level.goals, limit / needed, false) };
    } else {
      const seed = random.word();
      const tally = yield* play(fullGames, 0, seed);
      const measured = winRateOf(tally);
      if (measured.wins === 0 || measured.interval[0] < low || measured.interval[1] > high) continue;
      // The level's own seed is one on which the bot won with a middling result, so it is known to be winnable.
      const wins = rankGames(tally).filter((game) => isWin(tally, game));
      const finish = { seed: levelSeedOf(seed, wins[wins.length >> 1]), stars: suggestStars(level, tally) };
      return { level: { ...level, ...finish, reseed: true, par: null }, verified: { bot, band, ...measured } };
    }
  }
  return rejection;
}
