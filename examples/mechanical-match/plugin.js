import { createPool } from './pool.js';

const MAX_COLORS = 8;

/** @type {(value: unknown, most: number) => value is number} */
const isFromOneTo = (value, most) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most;

/** @type {import('@gemfall/core').Plugin} */
export default {
  name: 'mechanical-match',
  scoring: { runs: [0], blasted: 0, cleared: 1, multipliers: [1] },
  refills: {
    pool({ colors, rows, ...others }, { width, height }) {
      const [stray] = Object.keys(others);
      if (stray !== undefined) throw new Error(`a pool has colors and rows, but no ${JSON.stringify(stray)}`);
      if (!isFromOneTo(colors, MAX_COLORS)) throw new Error(`a pool needs colors, from 1 to ${MAX_COLORS}`);
      /** @type {(row: unknown) => row is number[]} */
      const isRow = (row) => Array.isArray(row) && row.length === width && row.every((gem) => isFromOneTo(gem, colors));
      if (!Array.isArray(rows) || rows.length === 0 || !rows.every(isRow)) {
        throw new Error(`a pool needs rows, each a list of ${width} numbers from 1 to ${colors}`);
      }
      const countedFromZero = rows.map((row) => row.map((gem) => gem - 1));
      return createPool(countedFromZero, colors, height);
    },
  },
};
