import { leftOfGoal } from '../kernel/actions.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import type { Goal } from '../level/level.js';
import { plain } from '../words/nouns.js';
import type { GoalProgress } from './step.js';

function labelOf(goal: Goal): string {
  switch (goal.type) {
    case 'collect':
    case 'clear':
      return goal.color ? `${goal.color} gems` : 'gems';
    case 'score':
      return 'points';
    case 'break':
      return `${plain(goal.blocker).one} layers`;
    case 'destroy':
      return plain(goal.blocker).many;
    case 'fire':
      return plain(goal.special).many;
    case 'combo':
      return `${goal.pair.map((name) => plain(name).one).join(' and ')} combos`;
    case 'defuse':
      return 'countdowns';
    case 'paint':
      return 'cells to paint';
    default:
      return goal.type;
  }
}

/** The goals of the state that is loaded. Without `atStart`, what is left now is each one's target. */
export function readGoals({ level, tables }: LevelRunner, atStart?: readonly GoalProgress[]): GoalProgress[] {
  return level.goals.map((goal, index) => {
    const left = leftOfGoal(index);
    if (atStart) return { ...atStart[index], left };
    const { type, color = null, blocker, special, pair } = goal as Pick<Goal, 'type'> & Partial<GoalProgress>;
    return {
      type,
      color,
      ...(blocker && { blocker }),
      ...(special && { special }),
      ...(pair && { pair: [...pair] as const }),
      label: tables.goals[index].custom?.label ?? labelOf(goal),
      target: left,
      left,
    };
  });
}
