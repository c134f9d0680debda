import { isRecord, requireOptions } from '../arguments.js';
import { type ErrorCode, GemfallError, quote } from '../error.js';
import { type Booster, isBooster, parseAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { createGame } from './game.js';
import type { Status } from './step.js';

export interface VerifyOptions {
  /** The seed that the server dealt; by default the level's. */
  readonly seed?: number;
  /** A longer submission is refused unplayed. Default 2,000. */
  readonly maxActions?: number;
}

export type Verdict =
  | {
      readonly valid: true;
      readonly status: Status;
      readonly score: number;
      /** Swaps and taps. */
      readonly movesUsed: number;
      /** In the order used. A game does not ration them, so compare them with what the player owned. */
      readonly boosters: readonly Booster[];
    }
  | {
      readonly valid: false;
      /** Of the first bad action, from 0. Null if the submission holds no list of actions. */
      readonly index: number | null;
      /** `invalid-save` for its form or length, `invalid-move` for what is no action, `illegal-move` for one refused. */
      readonly code: ErrorCode;
      readonly message: string;
    };

const DEFAULT_MAX_ACTIONS = 2000;

const refuse = (index: number | null, code: ErrorCode, message: string): Verdict => ({
  valid: false,
  index,
  code,
  message,
});

/**
 * Replays what a player sent on the server's own level and seed. The submission is `game.state.moves`, or a saved
 * game, of which only the actions are read. Nothing in it can make this throw.
 */
export function verify(level: Level, submission: unknown, options: VerifyOptions = {}): Verdict {
  requireOptions(options, {});
  const { seed, maxActions = DEFAULT_MAX_ACTIONS } = options;
  if (!Number.isInteger(maxActions) || maxActions < 0)
    throw new GemfallError('invalid-option', `maxActions is a whole number from 0, not ${quote(maxActions)}`);
  const game = createGame(level, { seed });
  const entries = isRecord(submission) ? submission.actions : submission;
  if (!Array.isArray(entries))
    return refuse(null, 'invalid-save', `expected a list of actions or a saved game, not ${quote(submission)}`);
  if (entries.length > maxActions)
    return refuse(maxActions, 'invalid-save', `${entries.length} actions are more than the limit of ${maxActions}`);

  const boosters: Booster[] = [];
  for (const [index, entry] of entries.entries()) {
    const text = isRecord(entry) ? entry.move : entry;
    if (typeof text !== 'string')
      return refuse(index, 'invalid-move', `an action is text such as c3-c4, not ${quote(text)}`);
    try {
      const action = parseAction(text);
      game.act(action);
      if (isBooster(action)) boosters.push(action);
    } catch (error) {
      const isPlayersFault = error instanceof GemfallError && error.code.endsWith('-move');
      if (!isPlayersFault) throw error;
      return refuse(index, error.code, error.message);
    }
  }
  const { status, score } = game.state;
  return { valid: true, status, score, movesUsed: entries.length - boosters.length, boosters };
}
