import { type Level, type LevelFile, makeLevel } from '@gemfall/core';

type GoalData = NonNullable<LevelFile['goals']>[number];

/** One difference between two versions of a level. Values are given where they are numbers, or lists of them. */
export interface Edit {
  /** A key of the level file, or a goal's name where only its count differs. */
  readonly what: string;
  readonly from?: number | readonly number[] | null;
  readonly to?: number | readonly number[] | null;
}

const NUMBER_KEYS = ['moves', 'seed', 'par', 'stars'];

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Such as `collect red` or `combo laser+bomb`. */
function goalName({ type, color, blocker, special, pair }: GoalData): string {
  return [type, Array.isArray(pair) ? pair.join('+') : (color ?? blocker ?? special)].filter(Boolean).join(' ');
}

function goalEdits(before: GoalData[] = [], after: GoalData[] = []): Edit[] {
  const kinds = (goals: GoalData[]): unknown => goals.map((goal) => ({ ...goal, count: typeof goal.count }));
  if (!same(kinds(before), kinds(after))) return [{ what: 'goals' }];
  return before
    .map((goal, index) => ({ what: goalName(goal), from: goal.count as number, to: after[index].count as number }))
    .filter(({ from, to }) => !same(from, to));
}

export function editsBetween(first: Level, second: Level): Edit[] {
  const [before, after] = [makeLevel(first), makeLevel(second)];
  const changed = (Object.keys({ ...before, ...after }) as (keyof LevelFile)[]).filter(
    (key) => !same(before[key], after[key]),
  );
  const rank = (key: string): number => ['goals', 'moves'].indexOf(key);
  return changed
    .sort((a, b) => rank(b) - rank(a))
    .flatMap((what) => {
      if (what === 'goals') return goalEdits(before.goals, after.goals);
      const hasNumbers = NUMBER_KEYS.includes(what) || [before, after].every((file) => typeof file[what] === 'number');
      return [hasNumbers ? ({ what, from: before[what] ?? null, to: after[what] ?? null } as Edit) : { what }];
    });
}

const valueText = (value: Edit['from']): string => [value ?? 'none'].flat().join('/');

export function editsText(edits: readonly Edit[]): string {
  return edits
    .map(({ what, from, to }) =>
      from === undefined ? `${what} edited` : `${what} ${valueText(from)} → ${valueText(to)}`,
    )
    .join(', ');
}
