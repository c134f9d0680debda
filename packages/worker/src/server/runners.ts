import { type Level, type ParseOptions, parseSavedGame, type SavedGame } from '@gemfall/core';
import { analyze, generate, hintAsync, type RunOptions, solve } from '@gemfall/solver';
import type { JobName, Jobs } from '../protocol.js';
import { createGameFollower } from './game-follower.js';

type Runners = {
  readonly [Name in JobName]: (
    request: Jobs[Name]['request'],
    controls: RunOptions<Jobs[Name]['progress']>,
  ) => Promise<Jobs[Name]['result']>;
};

/** For each job, rebuilds what crossed the thread boundary and calls the solver. */
export function createRunners(parseOptions: ParseOptions): Runners {
  const follow = createGameFollower(parseOptions);
  const levelOf = (saved: SavedGame): Level => parseSavedGame(saved, parseOptions).level;
  return {
    hint: ({ saved, options }, { signal }) => hintAsync(follow(saved).view(), { ...options, signal }),
    solve: ({ saved, options }, controls) => solve(levelOf(saved), { ...options, ...controls }),
    analyze: ({ saved, options }, controls) => analyze(levelOf(saved), { ...options, ...controls }),
    generate: ({ saved, options }, controls) =>
      generate({ ...options, ...controls, template: saved && levelOf(saved) }),
  };
}
