// Facts that proofs may rely on. Each answers "no" on a level that can do something that it does not allow for.

import type { Abilities } from '../../compile/abilities.js';
import { drawableColors, queueIn } from '../../compile/supply.js';
import { Cell, Code, Move, Plane } from '../../engine/state.js';
import { Setting, Supply } from '../../engine/tables.js';
import { COLORS } from '../../level/tile.js';
import type { Build } from '../builds.js';
import type { LevelRunner } from '../level-runner.js';

/** Further than any two columns are from each other. */
const NEVER_APART = 32;

/** How many pieces of each colour a queue holds from each position on, at `position * 8 + color`. */
function countSuffixes(queue: Int32Array): Int32Array {
  const counts = new Int32Array((queue.length + 1) * 8);
  for (let position = queue.length - 1; position >= 0; position--) {
    counts.copyWithin(position * 8, position * 8 + 8, position * 8 + 16);
    if (queue[position] & Code.Colored) counts[position * 8 + (queue[position] & Code.ColorMask)]++;
  }
  return counts;
}

/** Returns a test that is true only of states that can never be won, or null if the level allows none. */
export function deadEndTest(
  runner: LevelRunner,
  engine: Build['engine'],
  { addsColors, takesLoneGems }: Abilities,
): ((state: Int32Array) => boolean) | null {
  const { level, tables, supply, start } = runner;
  const endless = supply[Supply.Endless] === 0 ? 0 : drawableColors(supply.subarray(Supply.Thresholds));
  const wants = level.goals.flatMap((goal, index) => {
    if (goal.type !== 'collect' && (goal.type !== 'clear' || takesLoneGems)) return [];
    const colors = (goal.color ? [goal.color] : COLORS).map((color) => COLORS.indexOf(color));
    return colors.filter((color) => ((endless >> color) & 1) === 0).map((color) => [color, tables.goals[index].at]);
  });
  if (addsColors || wants.length === 0) return null;
  const suffixes = level.board[0].map((_, x) => countSuffixes(queueIn(supply, x)));
  const cursors = tables.get(Setting.Cursors) - start;

  return (state) => {
    runner.load(state);
    for (let want = 0; want < wants.length; want++) {
      const [color, at] = wants[want];
      const onBoard = engine.countColor(color);
      let queued = 0;
      for (let x = 0; x < level.width; x++) queued += suffixes[x][state[cursors + x] * 8 + color] ?? 0;
      const left = at === 0 ? onBoard : state[at - start];
      // Where gems can be counted twice or cleared alone, only their absence proves anything.
      const needed = takesLoneGems ? 1 : Math.max(level.rules.minRun, left);
      if (left > 0 && onBoard + queued < needed) return true;
    }
    return false;
  };
}

/** On a loaded board that is its own mirror image, drops the moves of the right half. Returns how many are left. */
export function dropMirroredMoves({ level, tables, memory }: LevelRunner, moves: Int32Array, count: number): number {
  const last = level.width - 1;
  const isSymmetric = (plane: number): boolean => {
    for (let x = 0; 2 * x < last; x++) if (memory.column(plane, x) !== memory.column(plane, last - x)) return false;
    return true;
  };
  for (let plane = 0; plane < tables.get(Setting.StatePlanes); plane++) if (!isSymmetric(plane)) return count;
  if (!isSymmetric(Plane.Cells)) return count;
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const x = (moves[index] & Move.CellMask) >> Cell.ColumnShift;
    if (x <= last - x - (moves[index] & Move.Down ? 0 : 1)) moves[kept++] = moves[index];
  }
  return kept;
}

/**
 * How many columns apart two moves must be to lead to the same state in either order. Each column has its own refill,
 * so it is enough that no match, slide or blocker can span the two.
 */
export function commutingDistance({ level: { rules } }: LevelRunner, { reachesFar }: Abilities): number {
  const sides = Object.values(rules.shapes).flatMap(({ cells }) => (cells ? [cells.length, cells[0].length] : []));
  return reachesFar ? NEVER_APART : Math.max(3, rules.minRun, ...sides);
}
