import type { Goal, Level } from '@gemfall/core';
import { abilitiesOf, hasObstacles } from '@gemfall/core/internal';
import { LESSONS } from './lessons.js';
import { weightsFor } from './profile.js';
import { TUNED } from './tuned.js';
import type { Lesson, Weights } from './weights.js';

export const UNIT = 1024;
export const LEARNED_COLORS: readonly number[] = [4, 5, 6];

const FORESIGHT = 5;
/** Found by trial, for the lessons that were learned without a search. */
const UNCALIBRATED = { discount: 0.8, breadth: 0.15 };

const AIM_OF_GOAL: Record<Goal['type'], string> = {
  score: 'score',
  collect: 'collect',
  clear: 'collect',
  custom: 'collect',
  defuse: 'collect',
  jelly: 'jelly',
  paint: 'jelly',
  break: 'break',
  destroy: 'break',
  ingredients: 'ingredients',
  fire: 'specials',
  combo: 'specials',
};

/** As many equally likely colours as would match as often as the level's do. */
function colorsOf({ colors }: Level): number {
  const total = colors.reduce((sum, weight) => sum + weight, 0);
  const count = Math.round(total ** 2 / colors.reduce((sum, weight) => sum + weight ** 2, 0));
  return LEARNED_COLORS.find((each) => each >= count) ?? Math.max(...LEARNED_COLORS);
}

function familyOf(level: Level): string {
  if (!hasObstacles(level, abilitiesOf(level))) return level.rules.tapToFire ? 'modern' : 'classic';
  const { bomb, rowLaser } = level.rules.effects;
  return bomb.colorless || rowLaser.colorless ? 'powerups' : 'obstacles';
}

/** One for each goal that points at something, such as `classic jelly 5`; or else the one for score. */
export function lessonNames(level: Level): string[] {
  const { specials, effects } = level.rules;
  // A passive special is only a gem to be matched.
  const aimOf = (goal: Goal): string =>
    goal.type === 'fire' && effects[goal.special]?.passive ? 'collect' : AIM_OF_GOAL[goal.type];
  const aims = level.goals.map(aimOf).filter((aim) => aim !== 'score');
  if (!specials) return [`plain ${aims.length > 0 ? 'goals' : 'score'} ${colorsOf(level)}`];
  const rules = familyOf(level);
  return (aims.length > 0 ? aims : ['score']).map((aim) => `${rules} ${aim} ${colorsOf(level)}`);
}

/** The lessons are of runs of three, made by swaps that must match, on boards that are refilled. */
function isFamiliar({ rules, refill }: Level): boolean {
  return rules.minRun === 3 && !rules.freeSwaps && refill.source !== 'none';
}

function searchWeights({ search }: Lesson): Partial<Weights> {
  if (!search) return UNCALIBRATED;
  const { fullLuck, discount, breadth } = search;
  return { fullLuck: fullLuck / UNIT, discount: discount / UNIT, breadth: breadth / UNIT, isCalibrated: true };
}

/** A level's fixed weights for progress, with the mean of these lessons for promise. */
export function weightsFrom(level: Level, lessons: readonly Lesson[]): Weights {
  const mean = (of: (lesson: Lesson) => number): number =>
    lessons.reduce((sum, lesson) => sum + of(lesson), 0) / lessons.length;
  const isForScore = level.goals.every(({ type }) => type === 'score');
  return {
    ...weightsFor(level),
    // A lesson holds for the worth of a point that it was learned with.
    score: TUNED[isForScore ? (level.rules.specials ? 'classic' : 'plain') : 'goals'].score,
    cleared: 0,
    luck: mean(({ luck }) => luck) / UNIT,
    table: lessons[0].table.map((_, entry) => Math.round(mean(({ table }) => table[entry]))),
    ...searchWeights(lessons[0]),
    foresight: FORESIGHT,
  };
}

/** The strongest weights there are for a level: learned, unless its rules are unlike any that were trained on. */
export function learnedWeightsFor(level: Level): Weights {
  if (!isFamiliar(level)) return { ...weightsFor(level), foresight: FORESIGHT };
  return weightsFrom(
    level,
    lessonNames(level).map((name) => LESSONS[name]),
  );
}
