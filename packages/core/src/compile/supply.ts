import { Chance } from '../engine/chance.js';
import { Code } from '../engine/state.js';
import { Feed, Preview, Supply } from '../engine/tables.js';
import { tileIn } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { encodeTile } from './codes.js';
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

/** Lets an even palette be drawn from by one multiplication, where that gives each draw the colour that the rules do. */
function writePalette(supply: Int32Array, weights: readonly number[]): void {
  const colors = [...weights.keys()].filter((color) => weights[color] > 0);
  const count = colors.length;
  const thresholds = thresholdsOf(weights);
  const startsAtRed = weights.slice(0, count).every((weight) => weight > 0 && weight === weights[0]);
  const isEven =
    startsAtRed ||
    colors.every((color, place) => thresholds[color] === Math.floor(((place + 1) * 2 ** Chance.DrawBits) / count));
  supply[Supply.EvenCount] = isEven ? count : 0;
  // The first n colours divide the draws by multiplying, and any others by their thresholds, which round the other way.
  supply[Supply.EvenBias] = isEven && !startsAtRed ? count - 1 : 0;
  new Uint8Array(supply.buffer, 4 * Supply.Palette).set(isEven ? colors : [...weights.keys()]);
}

/** The words of a Supply. `queues` has the Codes of each column. */
export function makeSupply(
  tables: Tables,
  weights: readonly number[],
  queues: readonly ArrayLike<number>[],
  endless: number,
): Int32Array {
  const queued = queues.reduce((size, queue) => size + queue.length, 0);
  const supply = new Int32Array(Supply.Pieces + queued + Supply.QueueEnds - Supply.Queues);
  writePalette(supply, weights);
  supply[Supply.Endless] = endless;
  supply.set(thresholdsOf(weights), Supply.Thresholds);
  for (let x = 0, at: number = Supply.Pieces; x < Supply.QueueEnds - Supply.Queues; x++, at++) {
    supply[Supply.Queues + x] = at;
    supply.set(queues[x] ?? [], at);
    at += queues[x]?.length ?? 0;
    supply[Supply.QueueEnds + x] = at;
  }
  supply[Supply.Feeds] = Feed.OneByOne;
  if (!tables.source && supply.subarray(Supply.Pieces).every((code) => code < Code.Fixed)) {
    // With no queue, a column is not asked whether it draws.
    const asksColumns = queued > 0 || (endless !== 0 && endless !== (1 << queues.length) - 1);
    supply[Supply.Feeds] = (endless === 0 ? 0 : Feed.Random) | (asksColumns ? Feed.Queued : 0);
    for (let at = supply.length - 2; at >= Supply.Pieces; at--)
      if (supply[at] !== 0) supply[at] |= (supply[at + 1] << Preview.GemBits) & 0xffff;
  }
  return supply;
}

/** The Codes of a column's queue, or of a stretch of it. */
export function queueIn(supply: Int32Array, x: number, start?: number, end?: number): Int32Array {
  const words = supply.subarray(supply[Supply.Queues + x], supply[Supply.QueueEnds + x]).subarray(start, end);
  return supply[Supply.Feeds] & Feed.Queued ? words.map((gems) => gems & Preview.GemMask) : words;
}

/** The same supply, but asked for each piece. */
export function oneByOne(supply: Int32Array): Int32Array {
  const single = supply.map((word, at) =>
    at >= Supply.Pieces && supply[Supply.Feeds] & Feed.Queued ? word & Preview.GemMask : word,
  );
  single[Supply.Feeds] = Feed.OneByOne;
  return single;
}

export function compileSupply(tables: Tables, level: Level): Int32Array {
  const { queues, source } = level.refill;
  const codes = new Map([...new Set(queues.flat())].map((text) => [text, encodeTile(tables, tileIn(level, text))]));
  const columns = level.board[0].map((_, x) => (queues[x] ?? []).map((text) => codes.get(text) as number));
  return makeSupply(tables, level.colors, columns, source === 'random' ? (1 << level.width) - 1 : 0);
}
