import { maybe, requireShape, type Shape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { COLORS, type Color } from '../rules/colors.js';
import { modernTables, standardBlockers, standardSpecials } from '../rules/standard.js';
import type { Blockers, Specials } from '../rules/tables.js';
import { requireTables } from './require-tables.js';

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

/** Some layers of one row of the blocker table. */
export interface Layered {
  readonly name: string;
  readonly layers: number;
}

const TILE: Shape = { kind: 'string', special: maybe('string'), countdown: maybe('number') };

const SYMBOLS = { hole: '_', empty: '.', ingredient: 'I', litBomb: '!' } as const;
const BARE_KINDS = ['hole', 'empty', 'ingredient'] as const;

export function colorOfSymbol(symbol: string): Color | undefined {
  if (symbol.length !== 1) return undefined;
  return COLORS[symbol >= '1' && symbol <= '8' ? Number(symbol) - 1 : COLOR_LETTERS.indexOf(symbol.toUpperCase())];
}

/** The blocker that a tile draws, be it a crate, a stone or any other. */
export function blockerOfTile(tile: Tile): Layered | null {
  requireShape(tile, TILE, 'a tile');
  if (tile.kind === 'blocker') return { name: tile.blocker, layers: tile.layers };
  if (tile.kind === 'crate') return { name: 'crate', layers: tile.layers };
  return tile.kind === 'stone' ? { name: 'stone', layers: 1 } : null;
}

export function tileOfBlocker(name: string, layers: number): Tile {
  requireShape(name, 'string', "a blocker's name");
  requireShape(layers, 'number', 'a number of layers');
  if (name === 'crate') return { kind: 'crate', layers };
  return name === 'stone' && layers === 1 ? { kind: 'stone' } : { kind: 'blocker', blocker: name, layers };
}

/** Whether it is something that falls. */
export function isLoose(tile: Tile, blockers: Blockers): boolean {
  const blocker = blockerOfTile(tile);
  return blocker ? blockers[blocker.name].place === 'loose' : tile.kind !== 'hole' && tile.kind !== 'empty';
}

/**
 * Reads one cell such as `R`, `b+`, `X2` or `?(9)`; undefined if it is none.
 * Pass `level.rules.effects` and `level.rules.blockers` for anything beyond the classic preset.
 */
export function parseTile(
  text: string,
  specials: Specials = standardSpecials,
  blockers: Blockers = standardBlockers,
): Tile | undefined {
  requireShape(text, 'string', 'a cell as text');
  requireTables(specials, blockers);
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

function symbolOf(table: Specials | Blockers, name: string, key: string): string | undefined {
  if (Object.hasOwn(table, name)) return table[name].symbol;
  throw new GemfallError('invalid-option', `${quote(name)} has no symbol here; pass level.rules.${key}`);
}

/** Writes one cell. Pass `level.rules.effects` and `level.rules.blockers` for a level's own specials and blockers. */
export function makeTile(
  tile: Tile,
  specials: Specials = modernTables.effects,
  blockers: Blockers = modernTables.blockers,
): string {
  requireTables(specials, blockers);
  const blocker = blockerOfTile(tile);
  if (blocker) return `${symbolOf(blockers, blocker.name, 'blockers')}${blocker.layers > 1 ? blocker.layers : ''}`;
  if (tile.kind in SYMBOLS) return SYMBOLS[tile.kind as keyof typeof SYMBOLS];
  const { color, special, countdown } = tile as { color?: Color | null; special?: string; countdown?: number };
  const letter = color ? COLOR_LETTERS[COLORS.indexOf(color)] : tile.kind === 'random' ? '?' : '';
  return letter + (special ? symbolOf(specials, special, 'effects') : countdown === undefined ? '' : `(${countdown})`);
}
