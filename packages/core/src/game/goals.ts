import { goalAt, goalLeft } from '../engine/goals.js';
import type { Machine } from '../kernel/machine.js';
import type { Goal } from '../level/level.js';
import type { GoalProgress } from './step.js';

const spaced = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function labelOf(goal: Goal): string {
  switch (goal.type) {
    case 'collect':
    case 'clear':
      return goal.color ? `${goal.color} gems` : 'gems';
    case 'score':
      return 'points';
    case 'break':
      return spaced(goal.blocker);
    case 'fire':
      return `${spaced(goal.special)}s`;
    case 'combo':
      return `${goal.pair.map(spaced).join(' and ')} combos`;
    case 'defuse':
      return 'countdowns';
    case 'paint':
      return 'cells to paint';
    default:
      return goal.type;
  }
}

/** The goals of the state that is loaded. Without `atStart`, what is left now is each one's target. */
export function readGoals({ level, tables }: Machine, atStart?: readonly GoalProgress[]): GoalProgress[] {
  return level.goals.map((goal, index) => {
    const left = goalLeft(goalAt(index));
    if (atStart) return { ...atStart[index], left };
    return {
      type: goal.type,
      color: ('color' in goal && goal.color) || null,
      ...('blocker' in goal && { blocker: goal.blocker }),
      ...('special' in goal && { special: goal.special }),
      ...('pair' in goal && { pair: [goal.pair[0], goal.pair[1]] as const }),
      label: tables.goals[index].custom?.label ?? labelOf(goal),
      target: left,
      left,
    };
  });
}
