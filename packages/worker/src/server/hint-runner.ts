import type { ParseOptions } from '@gemfall/core';
import { hintAsync } from '@gemfall/solver';
import type { Runner } from './answer.js';
import { createGameFollower } from './game-follower.js';

export function createHintRunner(parseOptions: ParseOptions): Runner<'hint'> {
  const follow = createGameFollower(parseOptions);
  return ({ saved, options }, { signal }) => hintAsync(follow(saved).view(), { ...options, signal });
}
