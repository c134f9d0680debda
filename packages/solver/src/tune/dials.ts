import type { Goal, Level } from '@gemfall/core';

export type Range = readonly [least: number, most: number];

/** The two things that tuning turns: the move limit, and a factor on every goal's count. */
export interface Setting {
  readonly moves: number;
  readonly factor: number;
}

const FACTOR_STEP = 1.01;

const clamp = (value: number, [least, most]: Range): number => Math.min(most, Math.max(least, value));

function scaled(goal: Goal, factor: number, [least, most]: Range): Goal {
  if (!('count' in goal) || !goal.count || factor === 1) return goal;
  // Three digits are as fine as a step, and keep a score round.
  const round = Math.round(Number((goal.count * factor).toPrecision(3)));
  const allowed: Range = [Math.ceil(goal.count * least - 1e-9), Math.floor(goal.count * most + 1e-9)];
  return { ...goal, count: Math.max(1, clamp(round, allowed)) };
}

/** The settings that a level may be given. Every list runs from easiest to hardest. */
export class Dials {
  /** As near to the level as the bounds allow. */
  readonly start: Setting;
  private readonly level: Level;
  private readonly moves: Range;
  private readonly counts: Range;
  /** One for each different set of counts. */
  private readonly factors: readonly number[];

  constructor(level: Level, moves: Range, counts: Range) {
    this.level = level;
    this.moves = moves;
    this.counts = counts;
    this.start = { moves: clamp(level.moves ?? moves[1], moves), factor: clamp(1, counts) };
    const factors = [this.start.factor, counts[1]];
    for (let factor = counts[0]; factor < counts[1]; factor *= FACTOR_STEP) factors.push(factor);
    // Of the factors that give the same counts the last one entered stays, which for the start's counts is the start.
    const byCounts = new Map(factors.reverse().map((factor) => [JSON.stringify(this.goalsAt(factor)), factor]));
    this.factors = [...byCounts.values()].sort((a, b) => a - b);
  }

  get hasCounts(): boolean {
    return this.factors.length > 1;
  }

  levelAt({ moves, factor }: Setting): Level {
    return { ...this.level, moves, goals: this.goalsAt(factor) };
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

  private countsAt(moves: number): Setting[] {
    return this.factors.map((factor) => ({ moves, factor }));
  }

  private goalsAt(factor: number): Goal[] {
    return this.level.goals.map((goal) => scaled(goal, factor, this.counts));
  }
}
