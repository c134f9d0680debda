import { expect } from 'vitest';
import type { Turn } from '../index.js';
import { playInLockstep } from './lockstep.js';
import { forAll } from './property.js';
import { buildLevel, type RecipeRanges, recipes } from './random-level.js';

const eventsOf = ({ steps }: Turn): string[] =>
  steps.flatMap((step): string[] => {
    if (step.type === 'hit')
      return step.hits.flatMap(({ blocker, cause, group, to }) => [
        blocker,
        cause ?? (to ? 'edge' : group === undefined ? 'hit' : 'group'),
      ]);
    if (step.type === 'put') return [`${step.action} action`];
    if (step.type === 'fire') return [step.cause, `fired by ${step.cause}`, step.special];
    if (step.type === 'booster') return [`${step.booster.type} booster`];
    if (step.type === 'fall') return step.moves.some(({ via }) => via) ? ['portal'] : [];
    return [step.type];
  });

/** `covers` is what the games must include, so that agreement cannot come from nothing happening. */
export function agree(ranges: RecipeRanges, runs: number, covers: readonly string[], boosterShare = 0): void {
  const seen = new Set();
  forAll(recipes(ranges), runs, (recipe) => {
    for (const event of playInLockstep(buildLevel(recipe), 6, boosterShare).flatMap(eventsOf)) seen.add(event);
  });
  expect(covers.filter((event) => !seen.has(event))).toEqual([]);
}
