import { hasShape, requireShape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { standardSpecials } from '../rules/standard.js';
import { findName } from './fault.js';
import { LIMITS } from './level.js';
import {
  makeMove,
  makePosition,
  type Position,
  parseMove,
  readPosition,
  requireMoveText,
  type Swap,
} from './position.js';

/** An action that costs no move. */
export type Booster =
  | { readonly type: 'hit'; readonly at: Position }
  | { readonly type: 'free'; readonly from: Position; readonly to: Position }
  /** Turns a plain gem into a special. With `any`, chance picks the gem. */
  | { readonly type: 'special'; readonly special: string; readonly at: Position | 'any' }
  | { readonly type: 'shuffle' }
  | { readonly type: 'moves'; readonly count: number };

/** A swap, a tap or a booster. */
export type Action = Swap | Booster;

const BOOSTER_TYPES: readonly unknown[] = ['hit', 'free', 'special', 'shuffle', 'moves'];

/** A swap may have a `type` too, as a `swap` step does. */
export const isBooster = (action: Action): action is Booster =>
  hasShape(action, { type: (type) => BOOSTER_TYPES.includes(type) });

export function makeAction(action: Action): string {
  if (!isBooster(action)) return makeMove(action);
  switch (action.type) {
    case 'hit':
      return `hit@${makePosition(action.at)}`;
    case 'free':
      return `free@${makePosition(action.from)}-${makePosition(action.to)}`;
    case 'special':
      requireShape(action.special, 'string', "a special's name", 'invalid-move');
      return `${action.special}@${action.at === 'any' ? 'any' : makePosition(action.at)}`;
    case 'moves':
      return `moves+${action.count}`;
    default:
      return action.type;
  }
}

function readBooster(text: string): Booster | undefined {
  if (/^shuffle$/i.test(text)) return { type: 'shuffle' };
  const count = Number(/^moves\+([1-9]\d*)$/i.exec(text)?.[1]);
  if (count <= LIMITS.moves) return { type: 'moves', count };
  const [, name, target = ''] = /^([a-z][a-z\d-]{0,39})@(.+)$/i.exec(text) ?? [];
  const at = readPosition(target);
  if (/^hit$/i.test(name)) return at && { type: 'hit', at };
  if (/^free$/i.test(name)) {
    const [from, to, ...rest] = target.split('-', 3).map(readPosition);
    return from && to && rest.length === 0 ? { type: 'free', from, to } : undefined;
  }
  if (!at && !/^any$/i.test(target)) return undefined;
  return { type: 'special', special: findName(name, Object.keys(standardSpecials)) ?? name, at: at ?? 'any' };
}

/** Reads a move, a tap, or a booster such as `hit@c3`. Whether it can be played is for the game to say. */
export function parseAction(text: string): Action {
  requireMoveText(text);
  if (!/@|^\s*(shuffle|moves)/i.test(text)) return parseMove(text);
  const booster = readBooster(text.trim());
  if (booster) return booster;
  const forms = `hit@c3, free@c3-c4, bomb@c3, bomb@any, shuffle or moves+5 (up to ${LIMITS.moves})`;
  throw new GemfallError('invalid-move', `${quote(text)} is not a booster; write one like ${forms}`);
}

/** Reads actions separated by white space, commas or semicolons. */
export function parseActions(text: string): Action[] {
  requireMoveText(text);
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseAction);
}
