import type { Goal, GoalProgress, Level } from '@gemfall/core';
import { counted, words } from '../board/describe.js';

/** A piece of text from a level's free-form `meta`. */
export function metaText({ meta }: Level, key: string): string | undefined {
  const value = (meta as Record<string, unknown> | null | undefined)?.[key];
  return typeof value === 'string' ? value : undefined;
}

export const describeGoal = (goal: GoalProgress): string => words.goal(goal);

function taskOf(goal: Goal): string {
  switch (goal.type) {
    case 'collect':
      return `collect ${counted(goal.count, `${goal.color} gem`)}`;
    case 'score':
      return `score ${counted(goal.count, 'point')}`;
    case 'clear':
      return goal.color ? `clear every ${goal.color} gem` : 'clear every gem';
    case 'jelly':
      return 'wipe away the jelly';
    case 'crates':
      return 'break every crate';
    case 'ingredients':
      return 'bring the acorns down';
    case 'custom':
      return goal.name;
    default:
      return goal.type;
  }
}

/** A level's goals as one sentence. */
export function describeAim({ goals }: Level): string {
  const tasks = new Intl.ListFormat('en-GB').format(goals.map(taskOf)) || 'play for your best score';
  return `${tasks[0].toUpperCase()}${tasks.slice(1)}.`;
}
