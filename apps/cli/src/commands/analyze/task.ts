import type { Level, LevelFile } from '@gemfall/core';
import { type GameBatch, helpAnalyze, type Tally } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/context.js';
import { receiveLevel } from '../../jobs/receive-level.js';

/** Most chunks are of the same level as the one before. */
let last: { text: string; level: Level } | undefined;

export function run(input: { level: LevelFile; batch: GameBatch }, { plugins, signal }: TaskContext): Promise<Tally> {
  const text = JSON.stringify(input.level);
  if (last?.text !== text) last = { text, level: receiveLevel(input.level, plugins) };
  return helpAnalyze(last.level, input.batch, { signal });
}
