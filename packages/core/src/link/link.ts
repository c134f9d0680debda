import { requireShape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { parseSavedGame, type SavedGame } from '../game/saved-game.js';
import type { Level } from '../level/level.js';
import type { ParseOptions } from '../level/parse-level.js';
import { packText, unpackText } from './packing.js';

const LINK_VERSION = '1';

export const LINK_LIMITS = {
  /** Characters from `#game=` on. */
  characters: 100_000,
  /** Bytes of the saved game inside. */
  bytes: 2_000_000,
} as const;

const GAME_FIELD = /(?:^|[#&])game=([^&#]*)/;

const linkFault = (cause: string): GemfallError => new GemfallError('invalid-save', `link: ${cause}`);
const tooLarge = (unit: keyof typeof LINK_LIMITS): GemfallError =>
  linkFault(`the game is too large; the limit is ${LINK_LIMITS[unit]} ${unit}`);

/** Whether a text is an address or a game fragment, rather than the content of a level file. */
export function isLink(text: string): boolean {
  return typeof text === 'string' && /^\s*<?(?:https?:\/\/\S+\s*$|(?:[^\s#{]*#|)game=\d+\.)/.test(text);
}

function textOf(saved: SavedGame): string {
  requireShape(saved, { format: 'string', level: {}, actions: [{}] }, 'what game.save() returned');
  try {
    return JSON.stringify(saved);
  } catch {
    throw linkFault('a saved game holds only JSON data');
  }
}

/** Puts a saved game in the fragment of an address, where no server sees it. */
export function makeLink(saved: SavedGame, pageUrl = ''): string {
  requireShape(pageUrl, 'string', "a page's address");
  const bytes = new TextEncoder().encode(textOf(saved));
  if (bytes.length > LINK_LIMITS.bytes) throw tooLarge('bytes');
  const fragment = `#game=${LINK_VERSION}.${packText(bytes)}`;
  if (fragment.length > LINK_LIMITS.characters) throw tooLarge('characters');
  return pageUrl.split('#')[0] + fragment;
}

/** Reads a whole address or only its fragment. The moves are checked when they are played. */
export function parseLink(text: string, options: ParseOptions = {}): { level: Level; moves: string[] } {
  requireShape(text, 'string', 'a link as text');
  const fragment = text.slice(Math.max(0, text.indexOf('#'))).trim();
  if (fragment.length > LINK_LIMITS.characters) throw tooLarge('characters');
  // Mail wraps long lines, and sentences leave their punctuation on the end.
  const field = GAME_FIELD.exec(fragment.replace(/\s/g, ''))?.[1].replace(/[.,;:!?)>'"]{1,4}$/, '');
  if (field === undefined) throw linkFault('it holds no game; expected "#game=" after the address');
  const [, version = LINK_VERSION, packed = ''] = /^(\d+)\.(.*)$/.exec(field) ?? [];
  if (version !== LINK_VERSION) throw linkFault(`this release reads version ${LINK_VERSION}, not ${quote(version)}`);
  const bytes = unpackText(packed, LINK_LIMITS.bytes);
  if (bytes === 'too-large') throw tooLarge('bytes');
  const saved = bytes === 'damaged' ? undefined : readSaved(bytes);
  if (saved === undefined) throw linkFault('it is damaged or cut short; copy the whole link again');
  return parseSavedGame(saved, options);
}

function readSaved(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
