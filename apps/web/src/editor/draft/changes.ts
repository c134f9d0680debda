import { type Grid, makeLevel, parseLevel, type Refill } from '@gemfall/core';
import { type Draft, layerOrNull } from './draft.js';

/** Adds or drops columns on the right and rows at the bottom. New cells are random gems. */
export function resize(draft: Draft, width: number, height: number): Draft {
  const fit = <Value>(grid: Grid<Value> | null, filler: Value): Value[][] =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => grid?.[row]?.[column] ?? filler),
    );
  const { queues } = draft.refill;
  return {
    ...draft,
    width,
    height,
    board: fit(draft.board, '?'),
    jelly: layerOrNull(fit(draft.jelly, 0)),
    locks: layerOrNull(fit(draft.locks, 0)),
    refill: {
      ...draft.refill,
      queues: queues.length > 0 ? Array.from({ length: width }, (_, x) => queues[x] ?? []) : [],
    },
  };
}

/** Shuffling follows the source, as it does in a file, unless the designer has set it otherwise. */
export function withRefill(draft: Draft, changes: Partial<Refill>): Draft {
  const refill = { ...draft.refill, ...changes };
  const followsSource = draft.rules.shuffle === (draft.refill.source === 'random');
  const shuffle = followsSource ? refill.source === 'random' : draft.rules.shuffle;
  return { ...draft, refill, rules: { ...draft.rules, shuffle } };
}

/** Sets one column's queue from text written as in a level file. Throws a GemfallError if it is not a queue. */
export function withQueue(draft: Draft, column: number, text: string): Draft {
  const { refill } = parseLevel({
    rules: makeLevel(draft).rules,
    board: ['?'.repeat(draft.width)],
    refill: { queues: draft.refill.queues.map((_, x) => (x === column ? text : '')) },
  });
  return withRefill(draft, { queues: draft.refill.queues.with(column, refill.queues[column]) });
}
