import { COLORS, type Color } from '../rules/colors.js';
import type { Blockers, Specials } from '../rules/tables.js';

export { COLORS, type Color };

const COLOR_LETTERS = 'RBGYPOWC';
export const MAX_LAYERS = 9;

/** What a level draws in one cell. A lit bomb appears only in play. */
export type Tile =
  | { readonly kind: 'hole' | 'empty' | 'stone' | 'ingredient' | 'litBomb' }
  | { readonly kind: 'random'; readonly special?: string; readonly countdown?: number }
  | { readonly kind: 'crate'; readonly layers: number }
  | { readonly kind: 'blocker'; readonly blocker: string; readonly layers: number }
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

/** The blocker that a tile draws, be it a crate, a stone or any other. */
export function blockerOfTile(tile: Tile): Layered | null {
  if (tile.kind === 'blocker') return { name: tile.blocker, layers: tile.layers };
  if (tile.kind === 'crate') return { name: 'crate', layers: tile.layers };
  return tile.kind === 'stone' ? { name: 'stone', layers: 1 } : null;
}

export function tileOfBlocker(name: string, layers: number): Tile {
  if (name === 'crate') return { kind: 'crate', layers };
  return name === 'stone' && layers === 1 ? { kind: 'stone' } : { kind: 'blocker', blocker: name, layers };
}

/** Whether it is something that falls. */
export function isLoose(tile: Tile, blockers: Blockers): boolean {
  const blocker = blockerOfTile(tile);
  return blocker ? blockers[blocker.name].place === 'loose' : tile.kind !== 'hole' && tile.kind !== 'empty';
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
    return name && /^.[1-9]?$/.test(text) ? tileOfBlocker(name, Number(mark ?? 1)) : undefined;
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
  const blocker = blockerOfTile(tile);
  if (blocker) return `${blockers[blocker.name].symbol}${blocker.layers > 1 ? blocker.layers : ''}`;
  if (tile.kind in SYMBOLS) return SYMBOLS[tile.kind as keyof typeof SYMBOLS];
  const { color, special, countdown } = tile as PieceParts;
  const letter = color ? COLOR_LETTERS[COLORS.indexOf(color)] : tile.kind === 'random' ? '?' : '';
  return letter + (special ? specials[special].symbol : countdown === undefined ? '' : `(${countdown})`);
}
