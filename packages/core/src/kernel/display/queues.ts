import { Setting } from '../../engine/tables.js';
import { tileIn } from '../../level/drawing.js';
import { COLORS, type Tile } from '../../level/tile.js';
import type { LevelRunner } from '../level-runner.js';

/** What a player sees waiting above each column, next first, and whether it goes on out of sight. */
export function describeQueues(
  { level, tables, start }: LevelRunner,
  state: Int32Array,
): { next: Tile[]; more: boolean }[] {
  const { source, memoryAt } = tables;
  const { queues, visible } = level.refill;
  if (queues.length === 0 && !source?.upcoming) return [];
  return level.board[0].map((_, x) => {
    if (source) {
      const colors = source.upcoming?.(state.slice(memoryAt - start, memoryAt - start + source.memory.length), x) ?? [];
      return { next: colors.map((color) => ({ kind: 'gem', color: COLORS[color] })), more: true };
    }
    const given = state[tables.get(Setting.Cursors) + x - start];
    const queue = queues[x] ?? [];
    return {
      next: queue.slice(given, given + visible).map((text) => tileIn(level, text)),
      more: queue.length > given + visible,
    };
  });
}
