import { type LevelFile, parseLevel } from '@gemfall/core';
import { type GameBatch, helpAnalyze, type Tally } from '@gemfall/solver';
import type { TaskContext } from '../../jobs/task.js';

export function run(input: { level: LevelFile; batch: GameBatch }, { plugins, signal }: TaskContext): Promise<Tally> {
  return helpAnalyze(parseLevel(input.level, { plugins }), input.batch, { signal });
}
