import { requireShape } from '../arguments.js';
import { type FaultPlace, GemfallError, quote } from '../error.js';
import { parseTile } from '../level/checked-tiles.js';
import { levelFault } from '../level/fault.js';
import type { Translate } from '../level/rows.js';
import { modernTables } from '../rules/standard.js';

export interface LegendOptions {
  /** Another game's symbols and the cells they stand for, such as `{ '#': 'S', apple: 'R' }`. */
  readonly legend?: Readonly<Record<string, string>>;
  /** Reads a board's `1` as a random gem and its `0` as a hole. */
  readonly mask?: boolean;
}

export interface Legend {
  has(symbol: string): boolean;
  readonly translate: Translate;
}

const legendFault = (cause: string): GemfallError => new GemfallError('invalid-option', `legend: ${cause}`);

/** Reads a legend as it is typed: `a=R, b=B, #=X`. A symbol may itself be `=`. */
export function parseLegend(text: string): Record<string, string> {
  requireShape(text, 'string', 'a legend as text');
  const written = text.trim();
  const pairs = [...written.matchAll(/(\S[^=\s]*)\s*=\s*([^,;\s]+)[\s,;]*/gy)];
  const rest = written.slice(pairs.reduce((length, [whole]) => length + whole.length, 0));
  if (rest) throw legendFault(`expected their symbol and ours, such as apple=R, at ${quote(rest)}`);
  const legend = new Map<string, string>();
  for (const [, theirs, ours] of pairs) {
    if ((legend.get(theirs) ?? ours) !== ours) throw legendFault(`${quote(theirs)} is given two meanings`);
    legend.set(theirs, ours);
  }
  return Object.fromEntries(legend);
}

/** Keyboards differ in whether they follow an emoji with a variation selector. */
const plain = (symbol: string): string => symbol.replace(/[\uFE0E\uFE0F]/g, '');

function unmask(digit: string, place: FaultPlace): string {
  if (digit > '1')
    throw levelFault(place, `a mask has only the digits 0 and 1, not ${digit}; a legend can map others`, 'legend');
  return digit === '1' ? '?' : '_';
}

/** Letter case is free, unless the legend lists a symbol in two spellings. */
export function makeLegend({ legend = {}, mask = false }: LegendOptions): Legend {
  const entries = Object.entries(legend).map(([symbol, cell]) => [plain(symbol), cell] as const);
  const unusable = entries.find(([symbol]) => !/^[^\s,;]+$/.test(symbol));
  if (unusable) throw legendFault(`${quote(unusable[0])} cannot be a symbol, since it is blank or holds a separator`);
  const exact = new Map(entries);
  const anyCase = new Map(entries.map(([symbol, cell]) => [symbol.toLowerCase(), cell]));
  const translate: Translate = (symbol, specials, boardPlace, blockers) => {
    const cell = exact.get(plain(symbol)) ?? anyCase.get(plain(symbol).toLowerCase());
    if (cell === undefined) return mask && boardPlace && /^\d$/.test(symbol) ? unmask(symbol, boardPlace) : undefined;
    if (parseTile(cell, specials, blockers)) return cell;
    const isModern = parseTile(cell, modernTables.effects, modernTables.blockers);
    const cause = isModern ? 'a cell only if the file says "rules: modern"' : 'not a cell';
    throw legendFault(`${quote(symbol)} stands for ${quote(cell)}, which is ${cause}`);
  };
  return { has: (symbol) => anyCase.has(plain(symbol).toLowerCase()), translate };
}
