import { blockersHeld, createGame, type Goal, type Level, parseLevel } from '@gemfall/core';
import { abilitiesOf, reactionsOf } from '@gemfall/core/internal';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  buildLevel,
  CLASSIC_MECHANICS,
  MECHANICS,
  MODERN_MECHANICS,
  recipes,
} from '../../../core/src/testing/random-level.js';
import { Random } from '../work/random.js';
import { checkLevel } from './check-level.js';
import { isModelled } from './modelled.js';

const FAR = 1_000_000;
const MOVES = 25;
const GOALS_PER_GAME = 15;
const SKIPPED = ['finale', 'goals', 'countedGoals', 'moveLimit'];

/** Every kind of goal that the level could have, with counts that no game reaches. */
function probesOf(level: Level): Goal[] {
  const { rules, spawners } = level;
  const makesIngredients =
    spawners.some(({ piece }) => piece === 'I') ||
    reactionsOf(level).some(({ things }) => things.some(({ kind }) => kind === 'ingredient'));
  const specials = [...Object.keys(rules.effects), 'laser'];
  const kinds = [
    ...blockersHeld(level).flatMap((blocker) => (['break', 'destroy'] as const).map((type) => ({ type, blocker }))),
    { type: 'jelly' } as const,
  ];
  return [
    ...kinds,
    ...[...kinds, { type: 'ingredients' } as const, { type: 'defuse' } as const].map((goal) => ({
      ...goal,
      count: FAR,
    })),
    ...(makesIngredients ? [] : [{ type: 'ingredients' } as const]),
    ...specials.map((special) => ({ type: 'fire', special, count: FAR }) as const),
    ...specials.map((special) => ({ type: 'combo', pair: [special, 'laser'], count: FAR }) as const),
    { type: 'collect', color: 'red', count: FAR },
    { type: 'clear', color: 'blue' },
    { type: 'clear' },
    { type: 'paint' },
  ];
}

/** Plays at random, and returns the goals that the game met at some point, each asking for all that it got. */
function goalsMet(level: Level, random: Random): Goal[] {
  const probes = probesOf(level);
  while (probes.length > GOALS_PER_GAME) probes.splice(random.below(probes.length), 1);
  const game = createGame({ ...level, goals: [...probes, { type: 'score', count: 1e15 }] });
  const met = new Map<Goal, Goal>();
  for (let move = 0; move < MOVES && game.state.status === 'playing'; move++) {
    const { legalMoves } = game.state;
    const { goals } = game.play(legalMoves[random.below(legalMoves.length)]).state;
    for (const [index, goal] of probes.entries()) {
      const { left } = goals[index];
      if ('count' in goal ? left < FAR : left === 0)
        met.set(goal, 'count' in goal ? { ...goal, count: FAR - left } : goal);
    }
  }
  return [...met.values()];
}

it.each([
  ['mechanics', [...CLASSIC_MECHANICS, ...MODERN_MECHANICS]],
  ['tables of obstacles', MECHANICS],
])('never calls a goal impossible that a game has met, whatever the %s', (_, mechanics) => {
  const maybe = mechanics.filter((mechanic) => !SKIPPED.includes(mechanic));
  const errorsOf = (level: Level) => checkLevel(level).filter(({ severity }) => severity === 'error');
  let tight = 0;
  const property = fc.property(recipes({ side: [3, 6], colors: [3, 4], maybe }), (recipe) => {
    const level = parseLevel(buildLevel(recipe));
    // Of any other level, no error would be given, true or false.
    expect(isModelled(abilitiesOf(level).keys)).toBe(true);
    const goals = goalsMet(level, new Random(recipe.seed));
    if (goals.length === 0) return;
    expect(errorsOf({ ...level, goals })).toEqual([]);
    const oneMore = goals.map((goal) => ('count' in goal ? { ...goal, count: Number(goal.count) + 1 } : goal));
    tight += errorsOf({ ...level, goals: oneMore }).length;
  });
  const { GEMFALL_TEST_EFFORT = 1, GEMFALL_TEST_SEED = 1 } = process.env;
  fc.assert(property, { seed: Number(GEMFALL_TEST_SEED), numRuns: 150 * Number(GEMFALL_TEST_EFFORT) });
  // Games that got all there was to get show that the bounds were put to the test.
  expect(tight).toBeGreaterThan(20);
});
