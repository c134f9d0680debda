// Facts that proofs may rely on. Each holds only under some rules, and answers "no" under all others.
import { countBits, highestBit, lowestBit } from '../bits.js';
import { canDraw } from '../chance.js';
import { Cell, Head, Move, Plane } from '../layout.js';
import { GoalType, type Machine } from '../machine.js';
import { colorCells, columnAt, PieceCode } from '../pieces.js';

/** How many pieces of each colour a queue holds from each position on, at `position * 8 + color`. */
function countSuffixes(queue: Uint8Array, length: number): Int32Array {
  const counts = new Int32Array((length + 1) * 8);
  for (let position = length - 1; position >= 0; position--) {
    counts.copyWithin(position * 8, position * 8 + 8, position * 8 + 16);
    if (queue[position] & PieceCode.Colored) counts[position * 8 + (queue[position] & PieceCode.ColorMask)]++;
  }
  return counts;
}

/** Returns a test that is true only of states that can never be won, or null if the level allows none. */
export function deadEndTest(m: Machine): ((s: Int32Array) => boolean) | null {
  const isScarce = (color: number): boolean => m.supply.endless === 0 || !canDraw(m.supply.palette, color);
  // A special counts its colour twice (six reds can collect seven) and clears strays, so with any about only absence counts.
  const onlyRunsClear = m.kindPlanes === 0 && m.patterns.length === 0;
  const colorsOf = (color: number): number[] => (color < 0 ? [0, 1, 2, 3, 4, 5, 6, 7] : [color]).filter(isScarce);
  const wants = m.goals
    .filter(({ type }) => type === GoalType.Collect || (type === GoalType.Clear && onlyRunsClear))
    .flatMap(({ color, at }) => colorsOf(color).map((scarce) => ({ color: scarce, at })));
  if (m.host?.source || wants.length === 0) return null;
  const { queues, queueLengths } = m.supply;
  const suffixes = queues.map((queue, x) => countSuffixes(queue, queueLengths[x]));

  return (s) => {
    for (let want = 0; want < wants.length; want++) {
      const { color, at } = wants[want];
      let onBoard = 0;
      let queued = 0;
      for (let x = 0; x < m.width; x++) {
        onBoard += countBits(colorCells(s, columnAt(m, x), color));
        queued += suffixes[x][Math.min(s[columnAt(m, x) + Plane.Cursor], queueLengths[x]) * 8 + color];
      }
      const left = at === 0 ? onBoard : s[at];
      const needed = onlyRunsClear ? Math.max(m.minRun, left) : 1;
      if (left > 0 && onBoard + queued < needed) return true;
    }
    return false;
  };
}

/**
 * Whether mirroring a position mirrors its future. Refills, shuffles, slides (left first)
 * and rewards (leftmost on a tie) all tell left from right, and so may plugin code or a custom area.
 */
export function playsSymmetrically(m: Machine): boolean {
  const hasRefill = m.supply.endless !== 0 || m.supply.queueLengths.some((length) => length > 0);
  if (hasRefill || m.shuffles || m.slides || m.kindPlanes > 0 || m.host) return false;
  return m.cells.every((cells, x) => cells === m.cells[m.width - 1 - x]);
}

/** On a board that is its own mirror image, drops the moves of the right half. Returns how many moves are left. */
export function dropMirroredMoves(m: Machine, s: Int32Array, moves: Int32Array, count: number): number {
  for (
    let left: number = Head.Size, right = columnAt(m, m.width - 1);
    left < right;
    left += m.stride, right -= m.stride
  ) {
    for (let word = 0; word < m.stride; word++) if (s[left + word] !== s[right + word]) return count;
  }
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const x = moves[index] >> (Move.YShift + Cell.XShift);
    const mirroredX = m.width - 1 - x - (moves[index] & Move.Vertical ? 0 : 1);
    if (x <= mirroredX) moves[kept++] = moves[index];
  }
  return kept;
}

/**
 * Whether two moves from one state, with these footprints, lead to the same state in either order.
 * Each column has its own refill, so it is enough that no match, slide or crate can span the two.
 */
export function commutes(m: Machine, first: number, second: number): boolean {
  if (m.host !== null || m.patterns.length > 0) return false;
  const distance = Math.max(lowestBit(first) - highestBit(second), lowestBit(second) - highestBit(first));
  return distance >= Math.max(3, m.minRun);
}
