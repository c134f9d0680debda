import type { Goal, Level } from '@gemfall/core';
import { countOf, supplyFor, withCount } from './supply.js';

export type Range = readonly [least: number, most: number];

/** The two things that tuning turns: the move limit, and a factor on every goal's count. */
export interface Setting {
  readonly moves: number;
  readonly factor: number;
}

const FACTOR_STEP = 1.01;
/** Players notice a changed goal more than a limit changed by the same share. */
const COUNT_COST = 1.25;

const clamp = (value: number, [least, most]: Range): number => Math.min(most, Math.max(least, value));

function scaled(goal: Goal, factor: number, [least, most]: Range, supply: number): Goal {
  const count = countOf(goal);
  if (!count || factor === 1) return goal;
  // Three digits are as fine as a step, and keep a score round.
  const round = Math.round(Number((count * factor).toPrecision(3)));
  const allowed: Range = [Math.ceil(count * least - 1e-9), Math.floor(count * most + 1e-9)];
  return withCount(goal, Math.max(1, Math.min(clamp(round, allowed), Math.max(count, supply))));
}

/** The settings that a level may be given. Every list runs from easiest to hardest. */
export class Dials {
  /** As near to the level as the bounds allow. */
  readonly start: Setting;
  private readonly level: Level;
  private readonly moves: Range;
  private readonly counts: Range;
  private readonly supplies = new Map<number, number[]>();

  constructor(level: Level, moves: Range, counts: Range) {
    this.level = level;
    this.moves = moves;
    this.counts = counts;
    this.start = { moves: clamp(level.moves ?? moves[1], moves), factor: clamp(1, counts) };
  }

  get hasCounts(): boolean {
    return this.countsAt(this.start.moves).length > 1;
  }

  levelAt({ moves, factor }: Setting): Level {
    const supplies = factor > 1 ? this.suppliesAt(moves) : [];
    const goals = this.level.goals.map((goal, index) => scaled(goal, factor, this.counts, supplies[index] ?? 0));
    return { ...this.level, moves, goals };
  }

  /** How much a setting changes the level. */
  costOf({ moves, factor }: Setting): number {
    return Math.abs(Math.log(moves / (this.level.moves || moves))) + COUNT_COST * Math.abs(Math.log(factor));
  }

  /** The most that each goal could count within a limit. No count is raised past it. */
  suppliesAt(moves: number): number[] {
    const { level, counts, supplies } = this;
    const known =
      supplies.get(moves) ??
      level.goals.map((goal) => supplyFor({ ...level, moves }, goal, (countOf(goal) ?? 0) * Math.max(1, counts[1])));
    supplies.set(moves, known);
    return known;
  }

  isAtEnd({ moves, factor }: Setting, end: 'easiest' | 'hardest'): boolean {
    const last = this.mainLine().at(end === 'easiest' ? 0 : -1);
    return last?.moves === moves && last.factor === factor;
  }

  /** Every limit with the counts as they are; the counts move only beyond both ends. */
  mainLine(): Setting[] {
    const [least, most] = this.moves;
    const { factor } = this.start;
    return [
      ...this.countsAt(most).filter((setting) => setting.factor < factor),
      ...Array.from({ length: most - least + 1 }, (_, fewer) => ({ moves: most - fewer, factor })),
      ...this.countsAt(least).filter((setting) => setting.factor > factor),
    ];
  }

  /** For when one move is too coarse a step: all counts at a limit, then at those beside it. */
  linesNear(moves: number): Setting[][] {
    const limits = [moves, moves + 1, moves - 1, moves + 2].filter((limit) => clamp(limit, this.moves) === limit);
    return this.hasCounts ? limits.map((limit) => this.countsAt(limit)) : [];
  }

  /** One setting for each different set of counts. */
  private countsAt(moves: number): Setting[] {
    const factors = [this.start.factor];
    for (let factor = this.counts[0]; factor < this.counts[1]; factor *= FACTOR_STEP) factors.push(factor);
    factors.push(this.counts[1]);
    // Of the factors that give the same counts the last one entered stays, which is the one nearest to the start.
    const distance = (factor: number): number => Math.abs(Math.log(factor / this.start.factor));
    const settings = factors.sort((a, b) => distance(b) - distance(a)).map((factor) => ({ moves, factor }));
    const byCounts = new Map(settings.map((setting) => [this.levelAt(setting).goals.map(countOf).join(), setting]));
    return [...byCounts.values()].sort((a, b) => a.factor - b.factor);
  }
}
