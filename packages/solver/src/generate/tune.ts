import type { Goal, Level } from '@gemfall/core';
import { type Band, confirmingGames } from '../analysis/band.js';
import { levelSeedOf, playBatch } from '../analysis/batch.js';
import { roundDown, suggestStars, winCurve, winRateOf } from '../analysis/figures.js';
import { isWin, rankGames, type Tally } from '../analysis/tally.js';
import type { BotName } from '../bots/bots.js';
import type { Bot } from '../bots/own-bot.js';
import { USUAL_MOVES } from '../tune/tune.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';
import { between } from './choices.js';
import { crampedBoard, idleGoal, tokenCount } from './flaws.js';
import type { Accepted, GenerateJob, Rejection } from './request.js';

const DEFAULT_BAND: Band = [0.4, 0.7];
const ROUGH_ROUNDS = 4;
const FINE_ROUNDS = 4;
const PROBE_GAMES = 48;
/** A few games show only a board that is plainly cramped. */
const PROBE_SLACK = 2.5;
const TEMPLATE_LIMITS = [1, 200];

/** The moves, as a fraction, at which the curve crosses a rate; Infinity if it never does. */
function movesToReach(curve: readonly number[], rate: number): number {
  const enough = curve.findIndex((reached) => reached >= rate);
  if (enough <= 0) return enough === 0 ? 0 : Number.POSITIVE_INFINITY;
  return enough - (curve[enough] - rate) / (curve[enough] - curve[enough - 1]);
}

/** Rough counts are kept round, as a designer would write them. */
function scaleGoals(goals: readonly Goal[], factor: number, isRough: boolean): Goal[] {
  return goals.map((goal) => {
    if (!('count' in goal) || goal.count === undefined) return goal;
    const count = goal.count * Math.min(4, Math.max(0.4, factor));
    if (goal.type === 'score')
      return { ...goal, count: Math.max(10, isRough ? roundDown(count) : 10 * Math.round(count / 10)) };
    return { ...goal, count: Math.max(3, isRough && count > 12 ? 5 * Math.round(count / 5) : Math.round(count)) };
  });
}

/** Brings one draft into a band: roughly with a few games, finely with more, then confirmed on fresh seeds. */
class Tuner {
  private level: Level & { readonly moves: number };
  private readonly bot: BotName;
  private readonly bots: readonly Bot[];
  private readonly band: Band;
  private readonly middle: number;
  private readonly job: GenerateJob;
  private readonly isTunable: boolean;
  private readonly limits: readonly number[];
  private readonly hasCounts: boolean;
  private readonly random: Random;

  constructor(draft: Level, isTunable: boolean, job: GenerateJob, bots: readonly Bot[], random: Random) {
    this.bots = bots;
    this.bot = job.bot ?? 'greedy';
    this.band = job.winRate ?? DEFAULT_BAND;
    this.middle = (this.band[0] + this.band[1]) / 2;
    this.job = job;
    this.isTunable = isTunable;
    this.limits = job.moves ? [job.moves, job.moves] : job.template ? TEMPLATE_LIMITS : USUAL_MOVES;
    this.hasCounts = isTunable && draft.goals.some((goal) => 'count' in goal);
    this.random = random;
    this.level = { ...draft, moves: this.nearestLimit(draft.moves ?? between(random, 18, 28)) };
  }

  /** Returns null once some allowed limit is about right. */
  *approach(): Work<unknown, Rejection | null> {
    for (let round = 1; ; round++) {
      const { moves, goals } = this.level;
      const tally = yield* this.play(PROBE_GAMES, Math.max(moves, 10));
      const cramped = crampedBoard(tally, this.job, PROBE_SLACK);
      if (cramped) return cramped;
      const needed = movesToReach(winCurve(this.level, tally), this.middle);
      const limit = this.nearestLimit(needed);
      const mayRetry = round < ROUGH_ROUNDS;
      if (mayRetry && this.hasCounts && Math.abs(needed - moves) > Math.max(1, moves / 5)) {
        this.level = { ...this.level, goals: scaleGoals(goals, moves / needed, true) };
      } else if (Math.abs(needed - limit) <= 1) {
        this.level = { ...this.level, moves: limit };
        return null;
      } else if (mayRetry && limit > 2 * moves) {
        this.level = { ...this.level, moves: 2 * moves };
      } else {
        const [how, advice] = needed > limit ? (['seldom', 'easier'] as const) : (['often', 'harder'] as const);
        return { reason: `the ${this.bot} bot wins too ${how} for the band ${this.band.join('-')}`, advice };
      }
    }
  }

  *settle(): Work<unknown, Accepted | Rejection> {
    const [low, high] = this.band;
    for (let round = 0; round < FINE_ROUNDS; round++) {
      const tally = yield* this.play(confirmingGames(this.band) >> 1, Math.ceil(this.level.moves / 4));
      const curve = winCurve(this.level, tally);
      const needed = Math.min(movesToReach(curve, this.middle), 1.5 * this.level.moves);
      const moves = this.nearestLimit(needed);
      this.level = { ...this.level, moves };
      if (Math.abs(curve[Math.min(moves, curve.length - 1)] - this.middle) <= (high - low) / 4) {
        const verdict = yield* this.confirm();
        if (verdict) return verdict;
      } else if (this.hasCounts) {
        this.level = { ...this.level, goals: scaleGoals(this.level.goals, moves / needed, false) };
      } else break;
    }
    return { reason: `no move limit gave the ${this.bot} bot a win rate within ${low}-${high}`, advice: 'finer' };
  }

  private *confirm(): Work<unknown, Accepted | Rejection | null> {
    const { bot, band, level } = this;
    const seed = this.random.word();
    const tally = yield* this.play(confirmingGames(band), 0, seed);
    const measured = winRateOf(tally);
    // A template's own goals are its author's choice.
    const flaw =
      crampedBoard(tally, this.job) ?? (this.isTunable ? (tokenCount(level, tally) ?? idleGoal(level, tally)) : null);
    if (flaw) return flaw;
    if (measured.wins === 0 || measured.interval[0] < band[0] || measured.interval[1] > band[1]) return null;
    // The level's own seed is one on which the bot had a middling win, so it is known to be winnable.
    const wins = rankGames(tally).filter((game) => isWin(tally, game));
    const finish = { seed: levelSeedOf(seed, wins[wins.length >> 1]), stars: suggestStars(level, tally) };
    return { level: { ...level, ...finish, reseed: true, par: null }, verified: { bot, band, ...measured } };
  }

  private nearestLimit(moves: number): number {
    return Math.min(this.limits[1], Math.max(this.limits[0], Math.round(moves)));
  }

  private play(count: number, extraMoves: number, seed: number = this.random.word()): Work<unknown, Tally> {
    const { bot, level } = this;
    const { nodes } = this.job;
    const games = [...Array(count).keys()];
    return playBatch(level, { bot, nodes, seed, extraMoves, games, replay: false, heat: false }, this.bots);
  }
}

/** Sets a level's move limit, and its counts if `isTunable`, so that the bot's win rate lies in the band. */
export function* tuneWinRate(
  draft: Level,
  isTunable: boolean,
  job: GenerateJob,
  bots: readonly Bot[],
  random: Random,
): Work<unknown, Accepted | Rejection> {
  const tuner = new Tuner(draft, isTunable, job, bots, random);
  return (yield* tuner.approach()) ?? (yield* tuner.settle());
}
