import { isRecord } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { withSeed } from '../level/deal.js';
import { levelFault } from '../level/fault.js';
import { type Level, LIMITS } from '../level/level.js';
import { type LevelFile, makeLevel } from '../level/make-level.js';
import { fromRulesVersion1 } from '../level/migrate.js';
import { type ParseOptions, parseLevel } from '../level/parse-level.js';
import { anything, list, names, object, table, text, whole } from '../level/schema-parts.js';
import { validate } from '../level/validate.js';
import { RULES_VERSION } from '../rules/standard.js';
import { requireMoveTexts } from './require.js';

const SAVE_FORMAT = 'gemfall-game';
const SAVE_VERSION = 2;
const ACTION_TYPES = ['swap', 'tap', 'booster'] as const;
type ActionType = (typeof ACTION_TYPES)[number];

/** A level and what was played on it, as plain JSON. */
export interface SavedGame {
  readonly format: typeof SAVE_FORMAT;
  readonly version: number;
  readonly rulesVersion: number;
  /** With the seed that was played. */
  readonly level: LevelFile;
  readonly plugins: readonly string[];
  /** Version 1 has only swaps. */
  readonly actions: readonly { readonly type: ActionType; readonly move: string }[];
}

const savedGameSchema = object(
  {
    format: text,
    version: whole(1),
    rulesVersion: whole(1),
    level: table(anything),
    plugins: list(text),
    actions: list(object({ type: names(ACTION_TYPES), move: text }, {}), 0, LIMITS.savedActions),
  },
  {},
);

function typeOf(move: string): ActionType {
  if (/[@+]|shuffle/i.test(move)) return 'booster';
  return move.includes('-') ? 'swap' : 'tap';
}

export function makeSavedGame(level: Level, moves: readonly string[]): SavedGame {
  requireMoveTexts(moves);
  // Refused now, while the game is still in hand, rather than when it is loaded.
  if (moves.length > LIMITS.savedActions) {
    throw new GemfallError('invalid-save', `a saved game holds at most ${LIMITS.savedActions} moves`);
  }
  const { plugins = [], ...file } = makeLevel(withSeed(level));
  const actions = moves.map((move) => ({ type: typeOf(move), move }));
  return { format: SAVE_FORMAT, version: SAVE_VERSION, rulesVersion: RULES_VERSION, level: file, plugins, actions };
}

export function isSavedGame(data: unknown): data is Record<string, unknown> {
  return isRecord(data) && data.format === SAVE_FORMAT;
}

/** Checks a saved game's form and plugins, without playing it. */
export function parseSavedGame(data: unknown, options: ParseOptions = {}): { level: Level; moves: string[] } {
  try {
    if (!isSavedGame(data)) throw levelFault('', `expected an object whose format is "${SAVE_FORMAT}"`);
    if (data.version !== 1 && data.version !== SAVE_VERSION)
      throw levelFault('', `this release reads versions 1 and ${SAVE_VERSION}, not ${quote(data.version)}`);
    if (data.rulesVersion !== 1 && data.rulesVersion !== RULES_VERSION)
      throw levelFault('', `this release plays rules versions 1 and ${RULES_VERSION}, not ${quote(data.rulesVersion)}`);
    const { level, plugins, actions } = validate(savedGameSchema, data, '');
    const stray = actions.findIndex(({ type, move }) => type !== typeOf(move));
    if (stray >= 0)
      throw levelFault(`actions[${stray + 1}]`, `${quote(actions[stray].move)} is not a ${actions[stray].type}`);
    const read = parseLevel({ ...level, plugins }, options);
    // Earlier releases left a seed of 0 out, and dealt it at every attempt.
    const parsed = { ...read, seed: read.seed ?? 0 };
    return {
      level: data.rulesVersion === 1 ? fromRulesVersion1(parsed) : parsed,
      moves: actions.map(({ move }) => move),
    };
  } catch (error) {
    throw error instanceof GemfallError ? new GemfallError('invalid-save', `saved game: ${error.message}`) : error;
  }
}
