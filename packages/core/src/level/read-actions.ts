import { quote } from '../error.js';
import type { RowAction, Tables, Trigger, WrittenActions } from '../rules/tables.js';
import { levelFault, unknownName } from './fault.js';
import { checkArea, linkArea } from './read-area.js';
import { isPlainGem, isTile, makeThing, parseThing, type Thing } from './thing.js';
import { parseLayered } from './tile.js';
import { withoutUndefined } from './validate.js';

const VERBS = ['leave', 'put', 'fire'] as const;

function readAction(place: string, trigger: Trigger, action: WrittenActions[number]): RowAction {
  if (VERBS.filter((verb) => verb in action).length !== 1)
    throw levelFault(place, 'an action needs exactly one of leave, put and fire');
  if ('put' in action) {
    const { put, count, within } = action;
    return withoutUndefined({ put: [put].flat(), count: count === 1 ? undefined : count, within });
  }
  const stray = ['count', 'within'].find((key) => key in action);
  if (stray) throw levelFault(`${place}.${stray}`, 'only put has this key');
  if ('leave' in action) {
    if (trigger !== 'onBreak')
      throw levelFault(`${place}.leave`, 'only onBreak can leave something, since it frees the cell');
    return { leave: [action.leave].flat() };
  }
  if (trigger === 'onIdle') throw levelFault(`${place}.fire`, 'onIdle cannot fire, since no round follows it');
  if (action.fire.color === 'own') throw levelFault(`${place}.fire.color`, 'an action has no colour of its own');
  return { fire: checkArea(`${place}.fire`, action.fire) };
}

/** Checks the form of a row's actions. Undefined if there are none. */
export function readActions(row: string, trigger: Trigger, written?: WrittenActions | null): RowAction[] | undefined {
  if (!written?.length) return undefined;
  return written.map((action, index) => readAction(`${row}.${trigger}[${index + 1}]`, trigger, action));
}

/** Why an action cannot bring a thing, or null if it can. */
function refusalOf(verb: 'leave' | 'put', thing: Thing, isAlone: boolean): string | null {
  if (thing.kind === 'hole' || thing.kind === 'empty') return 'is not a thing';
  if (verb === 'leave') return isTile(thing) ? null : 'does not fill a cell, so use put';
  if (isPlainGem(thing)) return 'is a plain gem, which only leave can bring';
  return (thing.kind === 'jelly' || thing.kind === 'paint') && !isAlone ? 'needs an action of its own' : null;
}

function linkThings(
  at: string,
  verb: 'leave' | 'put',
  texts: readonly string[],
  { effects, blockers }: Tables,
): string[] {
  const place = `${at}.${verb}`;
  return texts.map((text) => {
    const thing = parseThing(text.trim(), effects, blockers);
    if (!thing && parseLayered(text.trim(), blockers))
      throw levelFault(place, `${quote(text)} is an edge, which belongs in walls`);
    if (!thing)
      throw unknownName(place, 'thing', text, [...Object.keys({ ...effects, ...blockers }), 'jelly', 'paint']);
    const refusal = refusalOf(verb, thing, texts.length === 1);
    if (refusal) throw levelFault(place, `${quote(text)} ${refusal}`);
    return makeThing(thing, effects, blockers);
  });
}

/** Checks what actions name, once the tables are whole, and gives it its standard spelling. */
export function linkActions(place: string, actions: readonly RowAction[], tables: Tables): RowAction[] {
  return actions.map((action, index) => {
    const here = `${place}[${index + 1}]`;
    if ('fire' in action) return { fire: linkArea(`${here}.fire`, action.fire, tables.effects) };
    if ('leave' in action) return { leave: linkThings(here, 'leave', action.leave, tables) };
    return { ...action, put: linkThings(here, 'put', action.put, tables) };
  });
}
