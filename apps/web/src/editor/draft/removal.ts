// Removing one of a level's own rows removes every use of it.
import { type Area, type Goal, type Opener, parseThing, type Thing } from '@gemfall/core';
import { mapActions, mapRows } from './actions.js';
import { BARE_CELL, cellsOf, withCells } from './cells.js';
import type { Draft } from './draft.js';
import { withRules } from './tables.js';

function without(draft: Draft, kind: 'blocker' | 'special', name: string): Draft {
  const { rules, refill } = draft;
  // A blocker and a special may share a name.
  const [blocker, special] = kind === 'blocker' ? [name, undefined] : [undefined, name];
  const namesIt = (user?: Thing | Goal | Opener | { blocker: string } | null): boolean =>
    Boolean(user && kind in user && (user as Record<string, unknown>)[kind] === name);
  const isOther = (text: string): boolean => !namesIt(parseThing(text, rules.effects, rules.blockers));
  const others = (texts: readonly string[]): string[] => texts.filter(isOther);
  const unloaded = (area: Area): Area => (special && area.carries === special ? { ...area, carries: undefined } : area);
  const rest = <Row>(table: Readonly<Record<string, Row>>, gone?: string): Record<string, Row> =>
    Object.fromEntries(Object.entries(table).filter(([other]) => other !== gone));
  const cells = cellsOf(draft).map((line) =>
    line.map((cell) => ({
      ...cell,
      tile: namesIt(cell.tile) ? BARE_CELL.tile : cell.tile,
      stack: cell.stack.filter((each) => each.name !== blocker),
    })),
  );
  const unused: Draft = {
    ...withCells(draft, cells),
    edges: draft.edges.filter((edge) => !namesIt(edge)),
    groups: draft.groups
      .filter((group) => !namesIt(group))
      .map((group) => (namesIt(group.opensBy) ? { ...group, opensBy: null } : group)),
    refill: { ...refill, queues: refill.queues.map(others) },
    spawners: draft.spawners.filter(({ piece }) => isOther(piece)),
    goals: draft.goals.filter(
      (goal) => !namesIt(goal) && !(goal.type === 'combo' && goal.pair.some((each) => each === special)),
    ),
  };
  return withRules(unused, {
    blockers: mapRows(rest(rules.blockers, blocker), (row) => ({
      ...mapActions(row, others, unloaded),
      spreads: row.spreads === blocker ? undefined : row.spreads,
      opensBy: namesIt(row.opensBy) ? undefined : row.opensBy,
    })),
    effects: mapRows(rest(rules.effects, special), (row) => ({
      ...mapActions(row, others, unloaded),
      area: unloaded(row.area),
    })),
    shapes: mapRows(rules.shapes, (shape) => (shape.reward === special ? { ...shape, reward: null } : shape)),
    combos: rules.combos
      .filter(({ pair }) => pair.every((each) => each !== special))
      .map((combo) => ({ ...combo, area: unloaded(combo.area) })),
  });
}

export const withoutBlocker = (draft: Draft, name: string): Draft => without(draft, 'blocker', name);
export const withoutSpecial = (draft: Draft, name: string): Draft => without(draft, 'special', name);
