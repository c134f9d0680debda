import { COLORS, type Color } from '../rules/colors.js';
import type { Blockers, Specials } from '../rules/tables.js';

export { COLORS, type Color };

const COLOR_LETTERS = 'RBGYPOWC';
export const MAX_LAYERS = 9;

export interface BlockerTile {
  readonly kind: 'blocker';
  readonly blocker: string;
  readonly layers: number;
}

/** What a level draws in one cell. A lit bomb appears only in play. */
export type Tile =
  | { readonly kind: 'hole' | 'empty' | 'ingredient' | 'litBomb' }
  | { readonly kind: 'random'; readonly special?: string; readonly countdown?: number }
  | BlockerTile
  | { readonly kind: 'gem'; readonly color: Color; readonly countdown?: number }
  | { readonly kind: 'special'; readonly special: string; readonly color: Color | null };

/** Any tile read as a piece, for the parts that only some kinds have. */
export interface PieceParts {
  readonly color?: Color | null;
  readonly special?: string;
  readonly countdown?: number;
}

/** Some layers of one row of the blocker table. */
export interface Layered {
  readonly name: string;
  readonly layers: number;
}

const SYMBOLS = { hole: '_', empty: '.', ingredient: 'I', litBomb: '!' } as const;
const BARE_KINDS = ['hole', 'empty', 'ingredient'] as const;

export function colorOfSymbol(symbol: string): Color | undefined {
  if (symbol.length !== 1) return undefined;
  return COLORS[symbol >= '1' && symbol <= '8' ? Number(symbol) - 1 : COLOR_LETTERS.indexOf(symbol.toUpperCase())];
}

/** Whether it is something that falls. */
export function isLoose(tile: Tile, blockers: Blockers): boolean {
  return tile.kind === 'blocker'
    ? blockers[tile.blocker].place === 'loose'
    : tile.kind !== 'hole' && tile.kind !== 'empty';
}

export function parseTile(text: string, specials: Specials, blockers: Blockers): Tile | undefined {
  const parts = /^([!-~])(?:([!-~])|\(([1-9]\d?)\))?$/.exec(text);
  if (!parts) return undefined;
  const [, first, mark, moves] = parts;
  const upper = text === '0' ? '.' : text.toUpperCase();
  const kind = BARE_KINDS.find((bare) => SYMBOLS[bare] === upper);
  if (kind) return { kind };
  if (upper === '*' || upper === '?*') return { kind: 'special', special: 'rainbow', color: null };
  const color = colorOfSymbol(first);
  if (!color && first !== '?') {
    const name = Object.keys(blockers).find((each) => blockers[each].symbol === upper[0]);
    return name && /^.[1-9]?$/.test(text) ? { kind: 'blocker', blocker: name, layers: Number(mark ?? 1) } : undefined;
  }
  if (!mark) {
    const countdown = moves ? { countdown: Number(moves) } : {};
    return color ? { kind: 'gem', color, ...countdown } : { kind: 'random', ...countdown };
  }
  const special = Object.keys(specials).find((name) => name !== 'rainbow' && specials[name].symbol === mark);
  if (!special) return undefined;
  return color ? { kind: 'special', special, color } : { kind: 'random', special };
}

export function makeTile(tile: Tile, specials: Specials, blockers: Blockers): string {
  if (tile.kind === 'blocker') return `${blockers[tile.blocker].symbol}${tile.layers > 1 ? tile.layers : ''}`;
  if (tile.kind in SYMBOLS) return SYMBOLS[tile.kind as keyof typeof SYMBOLS];
  const { color, special, countdown } = tile as PieceParts;
  const letter = color ? COLOR_LETTERS[COLORS.indexOf(color)] : tile.kind === 'random' ? '?' : '';
  return letter + (special ? specials[special].symbol : countdown === undefined ? '' : `(${countdown})`);
}
