import { COLORS, type Goal, type Level, parseThing, tilesOf } from '@gemfall/core';
import type { Random } from '../../work/random.js';
import { between, shuffled } from '../choices.js';
import type { GoalKind } from '../request.js';

const MAX_BREAK_GOALS = 4;
/** First guesses for what never runs out. Tuning scales them. */
const FIRST_COUNTS = { hits: 15, things: 10, ingredients: 3 };

function isDrawn(level: Level, name: string): boolean {
  const isThere = tilesOf(level).some((tiles) =>
    tiles.some((tile) => tile.kind === 'blocker' && tile.blocker === name),
  );
  return isThere || level.covers[name]?.flat().some(Boolean) || level.edges.some(({ blocker }) => blocker === name);
}

/** All of a thing, or where it never runs out, some of what it gives. */
function goalAbout({ rules, groups }: Level, blocker: string, type: 'break' | 'destroy'): Goal {
  const { endless, onHit = [], onBreak = [] } = rules.blockers[blocker];
  const made = [...onHit, ...onBreak]
    .flatMap((action) => ('put' in action ? action.put : 'leave' in action ? action.leave : []) ?? [])
    .map((text) => parseThing(text, rules.effects, rules.blockers));
  const rows = made.flatMap((thing) => (thing?.kind === 'blocker' ? thing.blocker : []));
  if (endless && made.some((thing) => thing?.kind === 'ingredient'))
    return { type: 'ingredients', count: FIRST_COUNTS.ingredients };
  if (endless && rows.length > 0) return { type: 'destroy', blocker: rows[0], count: FIRST_COUNTS.things };
  if (endless || rows.includes(blocker)) return { type: 'break', blocker, count: FIRST_COUNTS.hits };
  return { type: groups.some((group) => group.blocker === blocker) ? 'destroy' : type, blocker };
}

/** The drawn blockers that can be got rid of, but for crates, which have a goal of their own, and locks. */
export function breakablesOf(level: Level): string[] {
  const opens = (name: string): boolean => level.groups.some(({ blocker, opensBy }) => blocker === name && opensBy);
  return Object.entries(level.rules.blockers)
    .filter(
      ([name, row]) => name !== 'crate' && name !== 'lock' && (row.hitBy.length > 0 || row.opensBy || opens(name)),
    )
    .map(([name]) => name)
    .filter((name) => isDrawn(level, name))
    .slice(0, MAX_BREAK_GOALS);
}

export function goalsFor(level: Level, kinds: readonly GoalKind[], colorCount: number, random: Random): Goal[] {
  const supplied = COLORS.filter((_, color) => level.colors[color] > 0);
  const chosen = [...shuffled(random, supplied)].slice(0, colorCount);
  return kinds.flatMap((type): Goal[] => {
    if (type === 'score') return [{ type, count: 500 * between(random, 8, 18) }];
    if (type === 'break' || type === 'destroy') return breakablesOf(level).map((name) => goalAbout(level, name, type));
    if (type === 'crates') return [{ type: 'break', blocker: 'crate' }];
    if (type !== 'collect') return [{ type }];
    return supplied
      .filter((color) => chosen.includes(color))
      .map((color) => ({ type, color, count: 5 * between(random, 6, 10) }));
  });
}
