import { type HelpJob, helpSolve } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/task.js';

export function run(job: HelpJob, { plugins }: TaskContext): void {
  helpSolve(job, { plugins });
}
