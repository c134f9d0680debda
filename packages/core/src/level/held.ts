// What a level can come to hold. Its table may list many more rows, and those cost nothing.
import { specialsNamed } from '../rules/standard.js';
import {
  type BlockerRow,
  type Blockers,
  type RowAction,
  type Rules,
  type Special,
  type Specials,
  TRIGGERS,
} from '../rules/tables.js';
import { levelFault } from './fault.js';
import { type Level, LIMITS } from './level.js';
import { requireParsed } from './require-parsed.js';
import { parseThing, type Thing } from './thing.js';

export const actionsOf = (row: BlockerRow | Special): RowAction[] =>
  TRIGGERS.flatMap((trigger) => (row as BlockerRow)[trigger] ?? []);

export const thingIn = ({ effects, blockers }: Rules, text: string): Thing =>
  parseThing(text, effects, blockers) as Thing;

export const thingsOfAction = (rules: Rules, action: RowAction): Thing[] =>
  ('put' in action ? action.put : 'leave' in action ? action.leave : []).map((text) => thingIn(rules, text));

export const thingsOfRow = (rules: Rules, row: BlockerRow | Special): Thing[] =>
  actionsOf(row).flatMap((action) => thingsOfAction(rules, action));

/** The specials that a match can leave. */
export function rewardsOf({ specials, shapes, effects }: Rules): string[] {
  const rewards = specials ? Object.values(shapes).flatMap(({ reward }) => reward ?? []) : [];
  return rewards.flatMap((name) => (Object.hasOwn(effects, name) ? name : specialsNamed('laser')));
}

/** The rows in reach, and what actions bring, where these specials can appear besides the level's own. */
function reachOf(level: Level, given: readonly string[]): { rows: Set<string>; made: Thing[] } {
  const { board, covers, edges, refill, spawners, rules } = level;
  const rows = new Set<string>();
  const specials = new Set<string>();
  const made: Thing[] = [];
  function hold(held: Set<string>, table: Blockers | Specials, name: string | undefined): void {
    if (name === undefined || held.has(name)) return;
    held.add(name);
    hold(rows, rules.blockers, (table[name] as BlockerRow).spreads);
    for (const thing of thingsOfRow(rules, table[name])) {
      made.push(thing);
      holdThing(thing);
    }
  }
  function holdThing(thing: Thing): void {
    if ('blocker' in thing) hold(rows, rules.blockers, thing.blocker);
    else if ('special' in thing) hold(specials, rules.effects, thing.special);
  }
  const texts = new Set([...board.flat(), ...refill.queues.flat(), ...spawners.map(({ piece }) => piece)]);
  const drawn = Object.keys(covers).filter((name) => covers[name].some((layers) => layers.some(Boolean)));
  for (const text of texts) holdThing(thingIn(rules, text));
  for (const name of [...drawn, ...edges.map(({ blocker }) => blocker)]) hold(rows, rules.blockers, name);
  for (const name of given) hold(specials, rules.effects, name);
  return { rows, made };
}

/** The rows that are drawn, queued or spawned, or that can grow or be brought by an action, in table order. */
export function blockersHeld(level: Level): string[] {
  requireParsed(level);
  // A booster can bring any special.
  const { rows } = reachOf(level, Object.keys(level.rules.effects));
  return Object.keys(level.rules.blockers).filter((name) => rows.has(name));
}

export function checkHeld(level: Level): void {
  const { length } = blockersHeld(level);
  if (length > LIMITS.heldBlockers)
    throw levelFault(
      'rules.blockers',
      `this level can come to hold ${length} kinds of blocker; the limit is ${LIMITS.heldBlockers}`,
    );
  // "Every ingredient" has no meaning where more keep coming.
  const index = level.goals.findIndex((goal) => goal.type === 'ingredients' && goal.count === undefined);
  const { made } = reachOf(level, rewardsOf(level.rules));
  const maker = level.spawners.some(({ piece }) => piece === 'I')
    ? 'a spawner'
    : made.some(({ kind }) => kind === 'ingredient') && 'an action';
  if (index >= 0 && maker)
    throw levelFault(`goals[${index + 1}].count`, `this key is required, since ${maker} makes ingredients`);
}
