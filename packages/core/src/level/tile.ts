import { COLORS, type Color } from '../rules/colors.js';
import { type Blockers, fillsCell, type Specials } from '../rules/tables.js';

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

export const isColorless = (special: string, specials: Specials): boolean =>
  special === 'rainbow' || !!specials[special].colorless;

/** A special with the colour of the gem that it replaces, if it has one. */
export const tileOfSpecial = (special: string, specials: Specials): Tile =>
  isColorless(special, specials) ? { kind: 'special', special, color: null } : { kind: 'random', special };

/** Reads a row's name, in any letter case, and the layers after it, as in `gum2`. */
export function parseLayered(text: string, blockers: Blockers): Layered | undefined {
  const find = (typed: string): string | undefined =>
    Object.keys(blockers).find((name) => name.length === typed.length && name.toLowerCase() === typed.toLowerCase());
  const counted = /[1-9]$/.test(text) && find(text.slice(0, -1));
  if (counted) return { name: counted, layers: Number(text.at(-1)) };
  const name = find(text);
  return name ? { name, layers: 1 } : undefined;
}

export const makeLayered = (name: string, layers: number): string => `${name}${layers > 1 ? layers : ''}`;

/** Reads a cell that is written in symbols. */
export function parseSymbols(text: string, specials: Specials, blockers: Blockers): Tile | undefined {
  const parts = /^([!-~])(?:([!-~])|\(([1-9]\d?)\))?$/.exec(text);
  if (!parts) return undefined;
  const [, first, mark, moves] = parts;
  const upper = text === '0' ? '.' : text.toUpperCase();
  const kind = BARE_KINDS.find((bare) => SYMBOLS[bare] === upper);
  if (kind) return { kind };
  const color = colorOfSymbol(first);
  if (!mark && (color || first === '?')) {
    const countdown = moves ? { countdown: Number(moves) } : {};
    return color ? { kind: 'gem', color, ...countdown } : { kind: 'random', ...countdown };
  }
  const special = Object.keys(specials).find((name) => specials[name].symbol === (mark ?? text));
  if (special) {
    if (isColorless(special, specials)) return !mark || first === '?' ? tileOfSpecial(special, specials) : undefined;
    return color ? { kind: 'special', special, color } : first === '?' ? { kind: 'random', special } : undefined;
  }
  const blocker = /^.[1-9]?$/.test(text) && Object.keys(blockers).find((name) => blockers[name].symbol === upper[0]);
  return blocker ? { kind: 'blocker', blocker, layers: Number(mark ?? 1) } : undefined;
}

export function parseTile(text: string, specials: Specials, blockers: Blockers): Tile | undefined {
  const tile = parseSymbols(text, specials, blockers);
  if (tile) return tile;
  const named = parseLayered(text, blockers);
  return named && fillsCell(blockers[named.name])
    ? { kind: 'blocker', blocker: named.name, layers: named.layers }
    : undefined;
}

export function makeTile(tile: Tile, specials: Specials, blockers: Blockers): string {
  if (tile.kind === 'blocker') return makeLayered(blockers[tile.blocker].symbol ?? tile.blocker, tile.layers);
  if (tile.kind in SYMBOLS) return SYMBOLS[tile.kind as keyof typeof SYMBOLS];
  const { color, special, countdown } = tile as PieceParts;
  const letter = color ? COLOR_LETTERS[COLORS.indexOf(color)] : tile.kind === 'random' ? '?' : '';
  return letter + (special ? specials[special].symbol : countdown === undefined ? '' : `(${countdown})`);
}
