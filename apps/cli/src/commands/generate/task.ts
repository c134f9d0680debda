import { type GeneratedLevel, type GenerateJob, helpGenerate } from '@gemfall/solver';
import { pluginBots } from '../../input/plugins.js';
import type { TaskContext } from '../../jobs/context.js';

export function run(job: GenerateJob, { plugins, signal }: TaskContext): Promise<GeneratedLevel> {
  return helpGenerate(job, { plugins, signal, bots: pluginBots() });
}
