import { type Level, type ParseOptions, parseSavedGame, type SavedGame } from '@gemfall/core';
import { analyze, generate, review, solve } from '@gemfall/solver';
import type { JobName } from './protocol.js';
import { answer } from './server/answer.js';
import { createHintRunners } from './server/hint-runner.js';

/** Makes this Web Worker answer a solver client. Call it once, with the plugins that your levels use. */
export function serveSolver(options: ParseOptions = {}): void {
  const levelOf = (saved: SavedGame): Level => parseSavedGame(saved, options).level;
  answer<JobName>({
    ...createHintRunners(options),
    solve: (job, controls) => solve(levelOf(job.saved), { ...job.options, ...controls }),
    analyze: (job, controls) => analyze(levelOf(job.saved), { ...job.options, ...controls }),
    review(job, controls) {
      const { level, moves } = parseSavedGame(job.saved, options);
      return review(level, { ...job.options, ...controls, moves });
    },
    generate: (job, controls) => generate({ ...job.options, ...controls, template: job.saved && levelOf(job.saved) }),
  });
}
