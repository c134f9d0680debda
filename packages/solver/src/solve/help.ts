import { type ParseOptions, parseLevel } from '@gemfall/core';
import { joinPass, type SharedPass } from '../search/team.js';
import { requireHelpJob } from '../work/arguments.js';
import { KernelProblem } from './kernel-problem.js';
import { startingPosition } from './position.js';
import type { HelpJob } from './types.js';

/** Does a helper thread's part of a search. It blocks until that part is done or no longer wanted. */
export function helpSolve(job: HelpJob, options: ParseOptions = {}): void {
  requireHelpJob(job);
  const { kernel, state } = startingPosition(parseLevel({ plugins: [], ...job.level }, options), job.moves);
  joinPass(new KernelProblem(kernel, state, false), job.pass as SharedPass);
}
