import type { Blockers, Specials } from '../rules/tables.js';
import { findName } from './fault.js';
import { makeLayered, makeTile, parseLayered, parseSymbols, parseTile, type Tile, tileOfSpecial } from './tile.js';

/** What an action or a spawner brings: the contents of a cell, or something that lies over or under them. */
export type Thing =
  | Tile
  | { readonly kind: 'cover' | 'coat'; readonly blocker: string; readonly layers: number }
  | { readonly kind: 'jelly' | 'paint' };

/** Beside any cell, it reads `ice2`, `jelly`, `paint`, `ingredient` and a special's name. */
export function parseThing(text: string, specials: Specials, blockers: Blockers): Thing | undefined {
  const special = findName(text, Object.keys(specials));
  const tile = special
    ? (parseSymbols(text, specials, blockers) ?? tileOfSpecial(special, specials))
    : parseTile(text, specials, blockers);
  if (tile) return tile;
  const kind = findName(text, ['jelly', 'paint', 'ingredient']);
  if (kind) return { kind };
  const named = parseLayered(text, blockers);
  const place = named && blockers[named.name].place;
  return named && (place === 'cover' || place === 'coat')
    ? { kind: place, blocker: named.name, layers: named.layers }
    : undefined;
}

export const isTile = (thing: Thing): thing is Tile => !['cover', 'coat', 'jelly', 'paint'].includes(thing.kind);

export function makeThing(thing: Thing, specials: Specials, blockers: Blockers): string {
  if (isTile(thing)) return makeTile(thing, specials, blockers);
  return 'blocker' in thing ? makeLayered(thing.blocker, thing.layers) : thing.kind;
}

export const isPlainGem = (thing: Thing): boolean =>
  (thing.kind === 'gem' || thing.kind === 'random') && !('special' in thing || 'countdown' in thing);
