import type { LevelFile } from '@gemfall/core';
import { type GameBatch, helpAnalyze, type Tally } from '@gemfall/solver';
import { receiveLevel } from '../../jobs/receive-level.js';
import type { TaskContext } from '../../jobs/task.js';

export function run(input: { level: LevelFile; batch: GameBatch }, { plugins, signal }: TaskContext): Promise<Tally> {
  return helpAnalyze(receiveLevel(input.level, plugins), input.batch, { signal });
}
