// What a level can come to hold. Its table may list many more rows, and those cost nothing.
import { type BlockerRow, type RowAction, type Rules, type Special, TRIGGERS } from '../rules/tables.js';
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

/** The rows in reach, and what the actions among them bring. Every special counts, since a booster can bring any. */
function reachOf({ board, covers, edges, refill, spawners, rules }: Level): { rows: Set<string>; made: Thing[] } {
  const texts = new Set([...board.flat(), ...refill.queues.flat(), ...spawners.map(({ piece }) => piece)]);
  const namesOf = (things: readonly Thing[]): string[] =>
    things.flatMap((thing) => ('blocker' in thing ? thing.blocker : []));
  const made = Object.values(rules.effects).flatMap((special) => thingsOfRow(rules, special));
  const rows = new Set([
    ...namesOf([...texts].map((text) => thingIn(rules, text))),
    ...Object.keys(covers).filter((name) => covers[name].some((layers) => layers.some(Boolean))),
    ...edges.map(({ blocker }) => blocker),
    ...namesOf(made),
  ]);
  for (const name of rows) {
    const row = rules.blockers[name];
    const things = thingsOfRow(rules, row);
    made.push(...things);
    for (const other of [row.spreads ?? name, ...namesOf(things)]) rows.add(other);
  }
  return { rows, made };
}

/** The rows that are drawn, queued or spawned, or that can grow or be brought by an action, in table order. */
export function blockersHeld(level: Level): string[] {
  requireParsed(level);
  const { rows } = reachOf(level);
  return Object.keys(level.rules.blockers).filter((name) => rows.has(name));
}

/** Whatever an action of a special, or of a row that the level can hold, may leave or put. */
export const thingsMade = (level: Level): Thing[] => reachOf(level).made;

export function checkHeld(level: Level): void {
  const { rows, made } = reachOf(level);
  if (rows.size > LIMITS.heldBlockers)
    throw levelFault(
      'rules.blockers',
      `this level can come to hold ${rows.size} kinds of blocker; the limit is ${LIMITS.heldBlockers}`,
    );
  // "Every ingredient" has no meaning where more keep coming.
  const index = level.goals.findIndex((goal) => goal.type === 'ingredients' && goal.count === undefined);
  const maker = level.spawners.some(({ piece }) => piece === 'I')
    ? 'a spawner'
    : made.some(({ kind }) => kind === 'ingredient') && 'an action';
  if (index >= 0 && maker)
    throw levelFault(`goals[${index + 1}].count`, `this key is required, since ${maker} makes ingredients`);
}
