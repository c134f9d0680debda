import { type HelpJob, helpSolve } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/context.js';

export function run(job: HelpJob, { plugins }: TaskContext): void {
  helpSolve(job, { plugins });
}
