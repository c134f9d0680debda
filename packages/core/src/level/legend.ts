import { GemfallError, quote } from '../error.js';
import type { Specials } from '../rules/tables.js';
import { parseTile, type Tile } from './tile.js';

export interface LegendOptions {
  /** Another game's symbols and the cells they stand for, such as `{ '#': 'S', apple: 'R' }`. */
  readonly legend?: Readonly<Record<string, string>>;
  /** Reads a board's `1` as a random gem and its `0` as a hole. */
  readonly mask?: boolean;
}

export interface Legend {
  readonly isMask: boolean;
  /** The cell that a symbol stands for, if the legend lists it. */
  lookUp(symbol: string): string | undefined;
}

const legendFault = (cause: string): GemfallError => new GemfallError('invalid-option', `legend: ${cause}`);

/** Letter case is free, unless the legend lists a symbol in two spellings. */
export function makeLegend({ legend = {}, mask = false }: LegendOptions): Legend {
  const entries = Object.entries(legend);
  const unusable = entries.find(([symbol]) => !/^[^\s,;]+$/.test(symbol));
  if (unusable) throw legendFault(`${quote(unusable[0])} cannot be a symbol, since it is blank or holds a separator`);
  const exact = new Map(entries);
  const anyCase = new Map(entries.map(([symbol, cell]) => [symbol.toLowerCase(), cell]));
  return { isMask: mask, lookUp: (symbol) => exact.get(symbol) ?? anyCase.get(symbol.toLowerCase()) };
}

/** How one level spells its cells: with its own specials, and through the reader's legend. */
export interface Spelling {
  readonly specials: Specials;
  readonly legend: Legend;
}

export function readTile(text: string, { specials, legend }: Spelling): Tile | undefined {
  const cell = legend.lookUp(text);
  const tile = parseTile(cell ?? text, specials);
  if (!tile && cell !== undefined) throw legendFault(`${quote(text)} stands for ${quote(cell)}, which is not a cell`);
  return tile;
}
