import { blockersHeld, makeLevel, parseLevel, type Refill, type Spawner } from '@gemfall/core';
import { thingsBroughtBy } from './actions.js';
import { BARE_CELL, cellsOf, withCells } from './cells.js';
import type { Draft } from './draft.js';
import { fitToOutline } from './fittings.js';

/** What an ingredients goal asks for at first, where a spawner keeps them coming. */
const SPAWNED_INGREDIENTS = 3;

/** Adds or drops columns on the right and rows at the bottom. New cells are random gems, and new columns are fed. */
export function resize(draft: Draft, width: number, height: number): Draft {
  const before = cellsOf(draft);
  const columns = Array.from({ length: width }, (_, column) => column);
  const cells = Array.from({ length: height }, (_, row) => columns.map((column) => before[row]?.[column] ?? BARE_CELL));
  const { queues } = draft.refill;
  return fitToOutline({
    ...withCells(draft, cells),
    sources: draft.sources && [...draft.sources, ...columns.slice(draft.width).map((column) => ({ row: 0, column }))],
    refill: { ...draft.refill, queues: queues.length > 0 ? columns.map((column) => queues[column] ?? []) : [] },
  });
}

/** Whether a spawner, or an action of something that the level can hold, makes ingredients. */
export function spawnsIngredients(draft: Draft): boolean {
  const { blockers, effects } = draft.rules;
  const rows = [...blockersHeld(draft).map((name) => blockers[name]), ...Object.values(effects)];
  return [...draft.spawners.map(({ piece }) => piece), ...rows.flatMap(thingsBroughtBy)].includes('I');
}

/** "Every ingredient" has no meaning once more keep coming, so such a goal is given a count. */
export function withGoals(draft: Draft, goals: Draft['goals']): Draft {
  const counted = goals.map((goal) =>
    goal.type === 'ingredients' && spawnsIngredients(draft)
      ? { ...goal, count: goal.count ?? SPAWNED_INGREDIENTS }
      : goal,
  );
  return { ...draft, goals: counted };
}

export const withSpawners = (draft: Draft, spawners: readonly Spawner[]): Draft =>
  withGoals({ ...draft, spawners }, draft.goals);

/** Shuffling follows the source, as it does in a file, unless the designer has set it otherwise. */
export function withRefill(draft: Draft, changes: Partial<Refill>): Draft {
  const refill = { ...draft.refill, ...changes };
  const followsSource = draft.rules.shuffle === (draft.refill.source === 'random');
  const shuffle = followsSource ? refill.source === 'random' : draft.rules.shuffle;
  return { ...draft, refill, rules: { ...draft.rules, shuffle } };
}

/** Sets one column's queue from text written as in a level file. Throws a GemfallError if it is not a queue. */
export function withQueue(draft: Draft, column: number, text: string): Draft {
  const { refill } = parseLevel(
    {
      rules: makeLevel(draft).rules,
      board: ['?'.repeat(draft.width)],
      refill: { queues: draft.refill.queues.map((_, x) => (x === column ? text : '')) },
    },
    { plugins: draft.plugins },
  );
  return withRefill(draft, { queues: draft.refill.queues.with(column, refill.queues[column]) });
}
