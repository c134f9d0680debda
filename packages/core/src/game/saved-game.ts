import { GemfallError, quote } from '../error.js';
import { type Level, LIMITS } from '../level/level.js';
import { type LevelFile, makeLevel } from '../level/make-level.js';
import { type ParseOptions, parseLevel } from '../level/parse-level.js';
import { anything, list, names, object, table, text, whole } from '../level/schema-parts.js';
import { isRecord, validate } from '../level/validate.js';
import { RULES_VERSION } from '../rules/standard.js';

const SAVE_FORMAT = 'gemfall-game';
const SAVE_VERSION = 1;

/** A level and what was played on it, as plain JSON. */
export interface SavedGame {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly rulesVersion: number;
  /** With the seed that was played. */
  readonly level: LevelFile;
  readonly plugins: readonly string[];
  readonly actions: readonly { readonly type: 'swap'; readonly move: string }[];
}

const savedGameSchema = object(
  {
    format: text,
    version: whole(1),
    rulesVersion: whole(1),
    level: table(anything),
    plugins: list(text),
    actions: list(object({ type: names(['swap']), move: text }, {}), 0, LIMITS.savedActions),
  },
  {},
);

export function makeSavedGame(level: Level, moves: readonly string[]): SavedGame {
  // Refused now, while the game is still in hand, rather than when it is loaded.
  if (moves.length > LIMITS.savedActions) {
    throw new GemfallError('invalid-save', `a saved game holds at most ${LIMITS.savedActions} moves`);
  }
  const { plugins = [], ...file } = makeLevel(level);
  const actions = moves.map((move) => ({ type: 'swap' as const, move }));
  return { format: SAVE_FORMAT, version: SAVE_VERSION, rulesVersion: RULES_VERSION, level: file, plugins, actions };
}

export function isSavedGame(data: unknown): boolean {
  return isRecord(data) && data.format === SAVE_FORMAT;
}

/** Checks a saved game's form and plugins, without playing it. */
export function parseSavedGame(data: unknown, options: ParseOptions = {}): { level: Level; moves: string[] } {
  const refuse = (cause: string): GemfallError => new GemfallError('invalid-save', `saved game: ${cause}`);
  if (!isRecord(data) || !isSavedGame(data)) throw refuse(`expected an object whose format is "${SAVE_FORMAT}"`);
  if (data.version !== SAVE_VERSION)
    throw refuse(`this release reads version ${SAVE_VERSION}, not ${quote(data.version)}`);
  if (data.rulesVersion !== RULES_VERSION)
    throw refuse(`this release plays rules version ${RULES_VERSION}, not ${quote(data.rulesVersion)}`);
  try {
    const { level, plugins, actions } = validate(savedGameSchema, data, '');
    return { level: parseLevel({ ...level, plugins }, options), moves: actions.map(({ move }) => move) };
  } catch (error) {
    throw error instanceof GemfallError ? refuse(error.message) : error;
  }
}
