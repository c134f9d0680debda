import type { Level } from '@gemfall/core';
import { type Band, checkBand, confirmingGames } from '../analysis/band.js';
import { suggestStars } from '../analysis/figures.js';
import { checkWhole } from '../analysis/option-checks.js';
import { checkPlayOptions, Player, type PlayOptions } from '../analysis/play.js';
import type { PlayerModel } from '../calibrate/model.js';
import { type Prediction, predictWinRate } from '../calibrate/predict.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { optionFault } from '../work/options.js';
import { Dials, type Range } from './dials.js';
import { Gauge } from './gauge.js';
import { isInside, type Probe, Tuner } from './tuner.js';

const USUAL_MOVES: Range = [5, 60];
const USUAL_COUNTS: Range = [0.5, 2];
const MAX_MOVES = 10_000;
const COUNT_LIMITS: Range = [0.01, 100];
/** A typical search plays about this many confirmations' worth of games. It only scales the progress. */
const TYPICAL_EFFORT = 5;

export interface TuneOptions extends PlayOptions {
  /** The band that the bot, or with `model` the players, should win within. */
  readonly winRate: Band;
  /** The least and the most moves allowed. Default 5 to 60, or to twice the level's limit if that is more. */
  readonly moves?: readonly [number, number];
  /** The least and the most that goals' counts may be multiplied by. Default 0.5 to 2. */
  readonly counts?: readonly [number, number];
  /** Aims at the win rate that this predicts, measured with its own bots and nodes. */
  readonly model?: PlayerModel;
  /** The fewest games of a confirmation. By default, enough for the width of the band. */
  readonly games?: number;
}

export interface Tuning {
  /** `kept` was inside the band already, and `failed` could not be brought there. */
  readonly status: 'tuned' | 'kept' | 'failed';
  /** The level that was given, unless it is `tuned`. */
  readonly level: Level;
  /** The win rate of the level that was given; null if it has no goal. */
  readonly before: number | null;
  /** The confirmation, on seeds that the search never saw; null if it `failed`. */
  readonly confirmed: (Pick<Prediction, 'winRate' | 'interval'> & { readonly games: number }) | null;
  /** With a model: the prediction for `level`, whose interval includes what the model does not know. */
  readonly prediction?: Prediction;
  /** Why it `failed`. */
  readonly reason?: string;
}

function checkOptions(options: TuneOptions): void {
  const { winRate, moves, counts, model, bot, nodes } = options;
  checkPlayOptions(options);
  if (!winRate) throw optionFault('winRate is needed: the band to tune into, such as [0.3, 0.45]');
  checkBand('winRate', winRate);
  checkWhole('the least of moves', moves?.[0], 1, MAX_MOVES);
  checkWhole('the most of moves', moves?.[1], moves?.[0], MAX_MOVES);
  if (counts && !(counts[0] >= COUNT_LIMITS[0] && counts[0] <= counts[1] && counts[1] <= COUNT_LIMITS[1]))
    throw optionFault(`counts must run from low to high within ${COUNT_LIMITS.join('-')}, not ${counts.join('-')}`);
  if (model && (bot ?? nodes) !== undefined) throw optionFault('a model has its own bots and nodes; give neither');
}

function usualMoves({ moves }: Level): Range {
  if (!moves) return USUAL_MOVES;
  return [Math.min(USUAL_MOVES[0], moves), Math.min(MAX_MOVES, Math.max(USUAL_MOVES[1], 2 * moves))];
}

function explain({ setting, winRate }: Probe, dials: Dials, { winRate: band, model }: TuneOptions): string {
  const isTooEasy = winRate > band[1];
  const end = dials.mainLine().at(isTooEasy ? -1 : 0);
  const counts = setting.factor === 1 ? '' : ` and ${Number(setting.factor.toFixed(2))} times the counts`;
  const rate = `${model ? 'predicted ' : ''}win rate is ${Math.round(100 * winRate)}%`;
  const found = `with ${setting.moves} move${setting.moves === 1 ? '' : 's'}${counts}`;
  const fixed = dials.hasCounts ? '' : '; no goal has a count that may change';
  if (end?.moves === setting.moves && end.factor === setting.factor)
    return `too ${isTooEasy ? 'easy' : 'hard'} for the bounds: even ${found} the ${rate}${fixed}`;
  return `one step jumps over the band: at the nearest, ${found}, the ${rate}${fixed}`;
}

/** As many stars as the level had, from the scores of the confirming wins. */
function starsFor(level: Level, { tally }: Probe): readonly number[] {
  const stars = suggestStars(level, tally, level.stars.length);
  if (stars.length === 0) return level.stars;
  // Wins may all score alike, and stars must rise.
  return level.stars.map((_, star) => stars[star] ?? stars[stars.length - 1] + star + 1 - stars.length);
}

/** Moves a level's limit, and its goals' counts where that is not enough, until its win rate lies in a band. */
export async function tune(level: Level, options: TuneOptions): Promise<Tuning> {
  requireLevel(level);
  requireOptions(options, 'winRate', 'moves', 'counts');
  checkOptions(options);
  const { winRate: band, model, seed = 0, games = confirmingGames(band) } = options;
  const failed = { status: 'failed', level, confirmed: null } as const;
  if (level.goals.length === 0) return { ...failed, before: null, reason: 'it has no goal, so it has no win rate' };

  const player = new Player(options, TYPICAL_EFFORT * games * (model?.bots.length ?? 1));
  const gauge = new Gauge(player, options, model);
  const dials = new Dials(level, options.moves ?? usualMoves(level), options.counts ?? USUAL_COUNTS);
  const tuner = new Tuner(dials, gauge, band, games, seed);
  const isAsGiven = ({ moves, goals }: Level): boolean =>
    moves === level.moves && JSON.stringify(goals) === JSON.stringify(level.goals);
  const first = isAsGiven(dials.levelAt(dials.start)) ? await tuner.confirm(dials.start) : null;
  const before = (first ?? (await gauge.read(level, seed, [games, games], () => true))).winRate;
  const found = first && tuner.isSurelyInside(first) ? first : await tuner.search();
  if (!isInside(band, found)) return { ...failed, before, reason: explain(found, dials, options) };

  const confirmed = { games: found.games, winRate: found.winRate, interval: found.interval };
  const measured = { before, confirmed, ...(model && { prediction: predictWinRate(model, found.measurements) }) };
  if (isAsGiven(found.level)) return { status: 'kept', level, ...measured };
  return { status: 'tuned', level: { ...found.level, stars: starsFor(level, found) }, ...measured };
}
