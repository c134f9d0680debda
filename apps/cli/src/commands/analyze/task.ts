import type { Level, LevelFile } from '@gemfall/core';
import { type GameBatch, helpAnalyze, type Tally } from '@gemfall/solver';
import { pluginBots } from '../../input/plugins.js';
import type { TaskContext } from '../../jobs/context.js';
import { receiveLevel } from '../../jobs/receive-level.js';

/** Chunks of a few levels take turns, and reading and compiling one costs as much as many games. */
const MAX_RECENT = 8;
const recent = new Map<string, Level>();

export function run(input: { level: LevelFile; batch: GameBatch }, { plugins, signal }: TaskContext): Promise<Tally> {
  const text = JSON.stringify(input.level);
  const level = recent.get(text) ?? receiveLevel(input.level, plugins);
  recent.set(text, level);
  if (recent.size > MAX_RECENT) recent.delete([...recent.keys()][0]);
  return helpAnalyze(level, input.batch, { signal, bots: pluginBots() });
}
