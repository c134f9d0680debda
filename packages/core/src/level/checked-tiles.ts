// The public forms of the functions in tile.ts. Core calls those for every cell, and has no need to check itself.
import { maybe, requireOptions, requireShape, type Shape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { modernTables, standardBlockers, standardSpecials } from '../rules/standard.js';
import type { Blockers, Specials } from '../rules/tables.js';
import { BLOCKERS, SPECIALS } from './require-parsed.js';
import * as things from './thing.js';
import type { PieceParts, Tile } from './tile.js';
import * as unchecked from './tile.js';

const TILE: Shape = { kind: 'string', special: maybe('string'), countdown: maybe('number') };

/** Called for every cell, so the tables last seen pass at once. */
let checked: unknown[] = [{}, {}];

function requireTables(specials: unknown, blockers: unknown): void {
  if (specials === checked[0] && blockers === checked[1]) return;
  requireOptions(
    { specials, blockers },
    { specials: [SPECIALS, 'level.rules.effects'], blockers: [BLOCKERS, 'level.rules.blockers'] },
  );
  checked = [specials, blockers];
}

function requireSymbol(table: Specials | Blockers, name: string | undefined, key: string): void {
  if (name !== undefined && !Object.hasOwn(table, name))
    throw new GemfallError('invalid-option', `${quote(name)} has no symbol here; pass level.rules.${key}`);
}

/**
 * Reads one cell such as `R`, `b+`, `X2`, `gum2` or `?(9)`; undefined if it is none.
 * Pass `level.rules.effects` and `level.rules.blockers` for anything beyond the classic preset.
 */
export function parseTile(
  text: string,
  specials: Specials = standardSpecials,
  blockers: Blockers = standardBlockers,
): Tile | undefined {
  requireShape(text, 'string', 'a cell as text');
  requireTables(specials, blockers);
  return unchecked.parseTile(text, specials, blockers);
}

/** Reads what an action or a spawner brings: a cell, a cover or coat such as `ice2`, `jelly` or `paint`. */
export function parseThing(text: string, specials: Specials, blockers: Blockers): things.Thing | undefined {
  requireShape(text, 'string', 'a thing as text');
  requireTables(specials ?? null, blockers ?? null);
  return things.parseThing(text, specials, blockers);
}

/** Writes one cell. Pass `level.rules.effects` and `level.rules.blockers` for a level's own specials and blockers. */
export function makeTile(
  tile: Tile,
  specials: Specials = modernTables.effects,
  blockers: Blockers = modernTables.blockers,
): string {
  requireTables(specials, blockers);
  requireShape(tile, TILE, 'a tile');
  if (tile.kind === 'blocker') requireSymbol(blockers, String(tile.blocker), 'blockers');
  else requireSymbol(specials, (tile as PieceParts).special || undefined, 'effects');
  return unchecked.makeTile(tile, specials, blockers);
}
