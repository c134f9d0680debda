import { Chance } from '../engine/chance.js';
import { Supply } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import { encodeTile } from './codes.js';
import { tileIn } from './plan.js';
import type { Tables } from './tables.js';

/** The limit below which a draw is each colour or an earlier one. */
export function thresholdsOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let sum = 0;
  return weights.map((weight) => {
    sum += weight;
    return Math.floor((sum / total) * 2 ** Chance.DrawBits);
  });
}

/** One bit for each colour that a draw can give. */
export function drawableColors(thresholds: ArrayLike<number>): number {
  let colors = 0;
  for (let color = 0; color < 8; color++) if (thresholds[color] > (thresholds[color - 1] ?? 0)) colors |= 1 << color;
  return colors;
}

/** The words of a Supply. `queues` has the Codes of each column. */
export function makeSupply(
  tables: Tables,
  weights: readonly number[],
  queues: readonly ArrayLike<number>[],
  endless: number,
): Int32Array {
  const supply = new Int32Array(queues.reduce((size, queue) => size + queue.length, Supply.Pieces));
  const count = weights.filter((weight) => weight > 0).length;
  const isEven = weights.slice(0, count).every((weight) => weight > 0 && weight === weights[0]);
  supply[Supply.EvenCount] = isEven ? count : 0;
  supply[Supply.Endless] = endless;
  supply.set(thresholdsOf(weights), Supply.Thresholds);
  let end: number = Supply.Pieces;
  for (let x = 0; x < Supply.Pieces - Supply.Queues; x++) {
    supply[Supply.Queues + x] = end;
    supply.set(queues[x] ?? [], end);
    end += queues[x]?.length ?? 0;
  }
  // The quick way draws for every column or for none.
  const isPartial = endless !== 0 && endless !== (1 << queues.length) - 1;
  supply[Supply.IsScripted] = Number(end > Supply.Pieces || isPartial || tables.source !== null);
  return supply;
}

export const queueIn = (supply: Int32Array, x: number): Int32Array =>
  supply.subarray(supply[Supply.Queues + x], supply[Supply.Queues + x + 1]);

export function compileSupply(tables: Tables, level: Level): Int32Array {
  const { queues, source } = level.refill;
  const codes = new Map([...new Set(queues.flat())].map((text) => [text, encodeTile(tables, tileIn(level, text))]));
  const columns = level.board[0].map((_, x) => (queues[x] ?? []).map((text) => codes.get(text) as number));
  return makeSupply(tables, level.colors, columns, source === 'random' ? (1 << level.width) - 1 : 0);
}
