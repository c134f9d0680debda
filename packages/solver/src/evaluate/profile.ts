import type { Level } from '@gemfall/core';
import { TUNED } from './tuned.js';
import type { Profile, Weights } from './weights.js';

export function profileOf({ goals, rules }: Level): Profile {
  if (goals.some(({ type }) => type !== 'score')) return 'goals';
  return rules.specials ? 'classic' : 'plain';
}

export function weightsFor(level: Level): Weights {
  return TUNED[profileOf(level)];
}
