import type { Level } from '@gemfall/core';
import { writeNewLevel } from '@gemfall/core/files';
import { type GeneratedLevel, type GenerateJob, helpGenerate } from '@gemfall/solver';
import { messageOf } from '../../faults.js';
import { pluginBots, pluginFormats } from '../../input/plugins.js';
import type { OwnForm } from '../../input/store.js';
import type { TaskContext } from '../../jobs/context.js';

/** A draft has no limit or stars yet, so it is tried with some. */
function objectionOf({ syntax, ...form }: OwnForm, level: Level): string | undefined {
  const finished = level.stars.length > 0 || level.par !== null;
  const tried = finished ? level : { ...level, moves: level.moves ?? 20, stars: [1, 2, 3], reseed: true };
  try {
    writeNewLevel(tried, syntax, { ...form, plugins: level.plugins, formats: pluginFormats() });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export function run(
  { form, ...job }: GenerateJob & { form?: OwnForm },
  { plugins, signal }: TaskContext,
): Promise<GeneratedLevel> {
  return helpGenerate(job, {
    plugins,
    signal,
    bots: pluginBots(),
    objection: form && ((level) => objectionOf(form, level)),
  });
}
