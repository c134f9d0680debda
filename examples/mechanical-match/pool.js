/** @import { RefillSource } from '@gemfall/core' */

/**
 * A stretch of one column's pool within one word of memory, with its lowest gem in the lowest bits.
 * @typedef {{ word: number, shift: number, length: number, mask: number }} Stretch
 */

/**
 * Packs the columns tightly, since a search stores every word for every position. A column shares a word with
 * its neighbours if it is short, and is split over several, top first, if it is tall.
 * @param {number} width
 * @param {number} height
 * @param {number} gemBits
 * @returns {Stretch[][]}
 */
function layOut(width, height, gemBits) {
  const gemsInWord = Math.floor(32 / gemBits);
  let word = 0;
  let used = 0;
  return Array.from({ length: width }, () => {
    const stretches = [];
    for (let left = height; left > 0; left -= gemsInWord) {
      const length = Math.min(left, gemsInWord);
      if (used + length > gemsInWord) [word, used] = [word + 1, 0];
      stretches.push({ word, shift: used * gemBits, length, mask: (2 ** (length * gemBits) - 1) | 0 });
      used += length;
    }
    return stretches;
  });
}

/**
 * The rows above the board as a refill source.
 * @param {number[][]} rows colours counted from 0, top row first
 * @param {number} colorCount
 * @param {number} boardHeight
 * @returns {RefillSource}
 */
export function createPool(rows, colorCount, boardHeight) {
  const width = rows[0].length;
  const gemBits = Math.max(1, Math.ceil(Math.log2(colorCount)));
  const gemMask = (1 << gemBits) - 1;
  const columns = layOut(width, rows.length, gemBits);

  // Gems pushed out of the pool enter the board in the same round, so they need no place in memory.
  const leaving = new Int8Array(width * boardHeight);
  const leavingCount = new Int8Array(width);
  const enteredCount = new Int8Array(width);

  /** @type {(memory: Int32Array, stretch: Stretch, index: number) => number} */
  const gemAt = (memory, { word, shift }, index) => (memory[word] >> (shift + index * gemBits)) & gemMask;

  /**
   * Moves a column down one, puts `color` on top, and returns the gem that drops out.
   * @type {(memory: Int32Array, stretches: Stretch[], color: number) => number}
   */
  const push = (memory, stretches, color) => {
    let carried = color;
    for (let index = 0; index < stretches.length; index++) {
      const { word, shift, length, mask } = stretches[index];
      const before = (memory[word] >> shift) & mask;
      const after = (before >>> gemBits) | (carried << ((length - 1) * gemBits));
      memory[word] ^= (before ^ after) << shift;
      carried = before & gemMask;
    }
    return carried;
  };

  const initial = new Int32Array(Math.max(...columns.flat().map(({ word }) => word)) + 1);
  for (const row of rows.toReversed()) {
    for (const [column, color] of row.entries()) push(initial, columns[column], color);
  }

  return {
    memory: [...initial],
    hidden: false,
    onCleared(memory, { count, cells }) {
      for (let column = 0; column < width; column++) leavingCount[column] = enteredCount[column] = 0;
      for (let index = 0; index < count; index++) {
        const column = cells[index] % width;
        const stretches = columns[column];
        const top = gemAt(memory, stretches[0], stretches[0].length - 1);
        // The puzzle counts both colours and cleared cells from 1.
        const color = (top + 1 + column + index + 1) % colorCount;
        leaving[column * boardHeight + leavingCount[column]++] = push(memory, stretches, color);
      }
    },
    next: (_, column) =>
      enteredCount[column] < leavingCount[column] ? leaving[column * boardHeight + enteredCount[column]++] : -1,
    upcoming: (memory, column) =>
      columns[column]
        .toReversed()
        .flatMap((stretch) => Array.from({ length: stretch.length }, (_, index) => gemAt(memory, stretch, index))),
  };
}
