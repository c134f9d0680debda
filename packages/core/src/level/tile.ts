import { standardSpecials } from '../rules/standard.js';
import type { Specials } from '../rules/tables.js';

export const COLORS = ['red', 'blue', 'green', 'yellow', 'purple', 'orange', 'white', 'cyan'] as const;
export type Color = (typeof COLORS)[number];

const COLOR_LETTERS = 'RBGYPOWC';

/** What a level draws in one cell. */
export type Tile =
  | { readonly kind: 'hole' | 'empty' | 'random' | 'stone' | 'ingredient' }
  | { readonly kind: 'crate'; readonly layers: number }
  | { readonly kind: 'gem'; readonly color: Color }
  | { readonly kind: 'special'; readonly special: string; readonly color: Color | null };

const SYMBOLS = { hole: '_', empty: '.', random: '?', stone: 'S', ingredient: 'I' } as const;
const BARE_KINDS = Object.keys(SYMBOLS) as (keyof typeof SYMBOLS)[];

export function colorOfSymbol(symbol: string): Color | undefined {
  if (symbol.length !== 1) return undefined;
  return COLORS[symbol >= '1' && symbol <= '8' ? Number(symbol) - 1 : COLOR_LETTERS.indexOf(symbol.toUpperCase())];
}

/** Reads one cell such as `R`, `b+` or `X2`; undefined if it is none. Pass `level.rules.effects` for custom specials. */
export function parseTile(text: string, specials: Specials = standardSpecials): Tile | undefined {
  if (!/^[!-~]{1,2}$/.test(text)) return undefined;
  const upper = text === '0' ? '.' : text.toUpperCase();
  const kind = BARE_KINDS.find((bare) => SYMBOLS[bare] === upper);
  if (kind) return { kind };
  if (upper === '*') return { kind: 'special', special: 'rainbow', color: null };
  if (/^X[1-9]?$/.test(upper)) return { kind: 'crate', layers: Number(upper[1] ?? 1) };
  const color = colorOfSymbol(upper[0]);
  if (!color) return undefined;
  if (upper.length === 1) return { kind: 'gem', color };
  const special = Object.keys(specials).find((name) => name !== 'rainbow' && specials[name].symbol === upper[1]);
  return special ? { kind: 'special', special, color } : undefined;
}

export function makeTile(tile: Tile, specials: Specials = standardSpecials): string {
  const letter = (color: Color | null): string => (color ? COLOR_LETTERS[COLORS.indexOf(color)] : '');
  switch (tile.kind) {
    case 'crate':
      return tile.layers > 1 ? `X${tile.layers}` : 'X';
    case 'gem':
      return letter(tile.color);
    case 'special':
      return letter(tile.color) + specials[tile.special].symbol;
    default:
      return SYMBOLS[tile.kind];
  }
}
