import type { Level } from '@gemfall/core';
import { type Band, checkBand, confirmingGames } from '../analysis/band.js';
import { suggestStars } from '../analysis/figures.js';
import { checkWhole } from '../analysis/option-checks.js';
import { checkPlayOptions, onlyDealOf, Player, type PlayOptions } from '../analysis/play.js';
import type { PlayerModel } from '../calibrate/model.js';
import { type Prediction, predictWinRate } from '../calibrate/predict.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { checkChoice, optionFault } from '../work/options.js';
import { Dials, type Range } from './dials.js';
import { Gauge } from './gauge.js';
import { LEVERS, type LeverName } from './levers/lever.js';
import { explain } from './reasons.js';
import { rankChanges } from './smallest-change.js';
import { isInside, type Probe, Tuner } from './tuner.js';
import { Variants } from './variants.js';

export const USUAL_MOVES: Range = [14, 36];
const USUAL_COUNTS: Range = [0.5, 2];
const MAX_MOVES = 10_000;
const COUNT_LIMITS: Range = [0.01, 100];
/** A typical search plays about this many confirmations' worth of games. It only scales the progress. */
const TYPICAL_EFFORT = 5;
/** How many of the changes that seem to reach the band are confirmed before giving up. */
const MAX_CONFIRMED = 3;

export interface TuneOptions extends PlayOptions {
  /** The band that the bot, or with `model` the players, should win within. */
  readonly winRate: Band;
  /** The least and the most moves allowed. Default 14 to 36, widened to hold the level's own limit. */
  readonly moves?: readonly [number, number];
  /** The least and the most that goals' counts may be multiplied by. Default 0.5 to 2. */
  readonly counts?: readonly [number, number];
  /** What else may change, where that is a smaller change or the only way. Default none. */
  readonly vary?: readonly LeverName[];
  /** Refuses a changed level, such as one that its file could not hold. It is asked about levers and counts. */
  readonly accepts?: (level: Level) => boolean;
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
  /** What the levers of `vary` changed, in words. */
  readonly changes: readonly string[];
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
  for (const lever of options.vary ?? []) checkChoice('a lever', lever, LEVERS);
  if (options.accepts !== undefined && typeof options.accepts !== 'function')
    throw optionFault('expected accepts to be a function');
  if (model && (bot ?? nodes) !== undefined) throw optionFault('a model has its own bots and nodes; give neither');
}

function usualMoves({ moves }: Level): Range {
  if (!moves) return USUAL_MOVES;
  return [Math.min(USUAL_MOVES[0], moves), Math.min(MAX_MOVES, Math.max(USUAL_MOVES[1], moves))];
}

function dialsFor(level: Level, { moves = usualMoves(level), counts = USUAL_COUNTS, accepts }: TuneOptions): Dials {
  const dials = new Dials(level, moves, counts);
  const { goals } = dials.levelAt({ ...dials.start, factor: counts[0] < 1 ? counts[0] : counts[1] });
  return !accepts || accepts({ ...level, goals }) ? dials : new Dials(level, moves, [1, 1]);
}

/** As many stars as the level had, from the scores of the confirming wins. */
function starsFor(level: Level, { tally }: Probe): readonly number[] {
  const stars = suggestStars(level, tally, level.stars.length);
  if (stars.length === 0) return level.stars;
  // Wins may all score alike, and stars must rise.
  return level.stars.map((_, star) => stars[star] ?? stars[stars.length - 1] + star + 1 - stars.length);
}

/** Moves a level's limit, and where needed its goals' counts and the levers of `vary`, until its win rate lies in a band. */
export async function tune(level: Level, options: TuneOptions): Promise<Tuning> {
  requireLevel(level);
  requireOptions(options, 'winRate', 'moves', 'counts', 'vary');
  checkOptions(options);
  const { winRate: band, model, seed = 0, games = confirmingGames(band), vary = [], accepts = () => true } = options;
  const failed = { status: 'failed', level, confirmed: null, changes: [] } as const;
  if (level.goals.length === 0) return { ...failed, before: null, reason: 'it has no goal, so it has no win rate' };

  const player = new Player(options, TYPICAL_EFFORT * games * (model?.bots.length ?? 1));
  const gauge = new Gauge(player, options, model);
  const tuners = new Map<Level, Tuner>();
  const tunerFor = (variant: Level): Tuner => {
    const tuner = tuners.get(variant) ?? new Tuner(dialsFor(variant, options), gauge, band, games, seed);
    tuners.set(variant, tuner);
    return tuner;
  };
  const own = tunerFor(level);
  const isAsGiven = ({ moves, goals }: Level): boolean =>
    moves === level.moves && JSON.stringify(goals) === JSON.stringify(level.goals);
  const first = isAsGiven(own.dials.levelAt(own.dials.start)) ? await own.confirm(own.dials.start) : null;
  const before = (first ?? (await gauge.read(level, seed, [games, games], () => true))).winRate;
  const success = (found: Probe, changes: readonly string[]): Tuning => {
    const confirmed = { games: found.games, winRate: found.winRate, interval: found.interval };
    const prediction = model && predictWinRate(model, found.measurements);
    const measured = { before, confirmed, changes, ...(prediction && { prediction }) };
    if (changes.length === 0 && isAsGiven(found.level)) return { status: 'kept', level, ...measured };
    return { status: 'tuned', level: { ...found.level, stars: starsFor(level, found) }, ...measured };
  };
  if (first && own.isSurelyInside(first)) return success(first, []);

  const variants = new Variants(level, vary, accepts);
  const ranked = vary.length > 0 ? await rankChanges(variants, tunerFor) : [{ variant: variants.original, tuner: own }];
  for (const { variant, tuner } of ranked.slice(0, MAX_CONFIRMED)) {
    const found = await tuner.search();
    if (isInside(band, found)) return success(found, variant.changes);
  }
  const [{ variant, tuner }] = ranked;
  const reason = explain({
    ...{ given: level, dials: tuner.dials, band, ...(await tuner.crossMainLine()), last: await tuner.search() },
    ...{ isPredicted: model !== undefined, isOnOneDeal: onlyDealOf(level, options) !== null },
  });
  const turned = variant.changes.length > 0 ? `; that is with ${variant.changes.join(', ')}` : '';
  return { ...failed, before, reason: reason + turned };
}
