import { type GeneratedLevel, type GenerateJob, helpGenerate } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/context.js';

export function run(job: GenerateJob, { plugins, signal }: TaskContext): Promise<GeneratedLevel> {
  return helpGenerate(job, { plugins, signal });
}
