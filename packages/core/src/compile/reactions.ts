// What each row does when it is hit, broken or left alone. These are the arrows of the graph from which the evaluation
// and `check` learn where things come from.
import { blockersHeld, thingsOfAction } from '../level/held.js';
import type { Level } from '../level/level.js';
import type { Thing } from '../level/thing.js';
import { type BlockerRow, type RowAction, type Special, TRIGGERS, type Trigger } from '../rules/tables.js';

export interface Reaction {
  /** The name of a blocker, or of a special. */
  readonly actor: string;
  readonly isSpecial: boolean;
  readonly trigger: Trigger;
  readonly action: RowAction;
  /** What it leaves or puts; chance picks one for each cell. None if it fires. */
  readonly things: readonly Thing[];
  /** The most cells that it fills each time. */
  readonly most: number;
}

function mostFilled({ groups, width, height }: Level, actor: string, action: RowAction): number {
  if ('fire' in action) return 0;
  const margin = 'put' in action ? 2 * (action.within ?? Math.max(width, height)) : 0;
  const areaAround = (columns: number, rows: number): number =>
    Math.min(width, columns + margin) * Math.min(height, rows + margin);
  const areas = groups
    .filter(({ blocker }) => blocker === actor)
    .map(({ from, to }) => areaAround(to.column - from.column + 1, to.row - from.row + 1));
  const room = Math.max(areaAround(1, 1), ...areas);
  return 'put' in action && action.count !== 'all' ? Math.min(room, action.count ?? 1) : room;
}

/** Those of every special, and of the blockers that the level can come to hold. */
export function reactionsOf(level: Level): Reaction[] {
  const { blockers, effects } = level.rules;
  const ofRow = (actor: string, row: BlockerRow | Special, isSpecial: boolean): Reaction[] =>
    TRIGGERS.flatMap((trigger) =>
      ((row as BlockerRow)[trigger] ?? []).map((action) => {
        const things = thingsOfAction(level.rules, action);
        return { actor, isSpecial, trigger, action, things, most: mostFilled(level, actor, action) };
      }),
    );
  return [
    ...blockersHeld(level).flatMap((name) => ofRow(name, blockers[name], false)),
    ...Object.keys(effects).flatMap((name) => ofRow(name, effects[name], true)),
  ];
}
