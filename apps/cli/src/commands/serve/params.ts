// What each method of `gemfall serve` takes. The solver checks its own options further.
import { LIMITS } from '@gemfall/core';
import * as v from 'valibot';

export const MAX_GAMES = 4096;

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
const listOf = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_GAMES));

const amount = v.optional(v.number());
const text = v.optional(v.string());
const flag = v.optional(v.boolean());
const side = v.optional(whole(1, LIMITS.boardSide));
const levels = listOf(whole(0, Number.MAX_SAFE_INTEGER));
const games = v.pipe(
  listOf(whole(0, 65_535)),
  v.check((ids) => new Set(ids).size === ids.length, 'a game is named twice'),
);

export const PARAMS = {
  load: v.strictObject({
    levels: v.pipe(v.array(v.union([v.string(), v.looseObject({})])), v.minLength(1)),
    ...{ width: side, height: side, layers: v.optional(v.pipe(v.array(v.string()), v.maxLength(500))) },
    encoding: v.optional(v.picklist(['base64', 'list']), 'base64'),
  }),
  reset: v.strictObject({
    games,
    levels: v.optional(levels),
    seeds: v.optional(listOf(v.nullable(whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)))),
    observe: flag,
  }),
  moves: v.strictObject({ games }),
  play: v.strictObject({ games, actions: listOf(v.union([v.number(), v.string()])), observe: flag }),
  observe: v.strictObject({ games }),
  hint: v.strictObject({ games, timeMs: amount, nodes: amount, seed: amount }),
  solve: v.strictObject({ games, timeMs: amount, nodes: amount, algorithm: text, maximizeScore: flag }),
  analyze: v.strictObject({ levels, bot: text, games: amount, seed: amount, nodes: amount }),
};

export type Method = keyof typeof PARAMS;
export type ParamsOf<Name extends Method> = v.InferOutput<(typeof PARAMS)[Name]>;

export class ParamsFault extends Error {}

function causeOf({ type, expected, received, message }: v.BaseIssue<unknown>): string {
  if (type !== 'strict_object' || expected === 'Object') return message.slice(0, 200);
  return received === 'undefined' ? 'this key is required' : 'this method takes no such key';
}

export function checkedParams<Name extends Method>(method: Name, given: unknown): ParamsOf<Name> {
  const { success, output, issues } = v.safeParse(PARAMS[method], given ?? {}, { abortEarly: true });
  if (!success) throw new ParamsFault(`${v.getDotPath(issues[0]) ?? 'params'}: ${causeOf(issues[0])}`);
  const lists = output as Record<string, unknown[] | undefined>;
  const uneven = ['levels', 'seeds', 'actions'].find(
    (key) => Array.isArray(lists.games) && lists[key] && lists[key].length !== lists.games.length,
  );
  if (uneven) throw new ParamsFault(`${uneven}: expected one for each of the ${lists.games?.length} games`);
  return output;
}
