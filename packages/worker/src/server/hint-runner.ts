import type { ParseOptions } from '@gemfall/core';
import { hintAsync, hintSnapshot } from '@gemfall/solver';
import type { Runner } from './answer.js';
import { createGameFollower } from './game-follower.js';

export type HintJob = 'hint' | 'hintSnapshot';

export function createHintRunners(parseOptions: ParseOptions): { readonly [Name in HintJob]: Runner<Name> } {
  const follow = createGameFollower(parseOptions);
  return {
    hint: ({ saved, options }, { signal }) => hintAsync(follow(saved).view(), { ...options, signal }),
    hintSnapshot: ({ snapshot, options }, { signal }) =>
      hintSnapshot(snapshot, { ...options, ...parseOptions, signal }),
  };
}
