import type { GameState, Goal, GoalProgress, Level, Step } from '@gemfall/core';
import { counted, describePiece } from '../board/describe.js';

/** A piece of text from a level's free-form `meta`. */
export function metaText({ meta }: Level, key: string): string | undefined {
  const value = (meta as Record<string, unknown> | null | undefined)?.[key];
  return typeof value === 'string' ? value : undefined;
}

export const describeGoal = ({ label, left }: GoalProgress): string =>
  left > 0 ? `${label}: ${left.toLocaleString('en')} to go` : `${label}: done`;

function describeState({ status, score, movesLeft, goals }: GameState): string {
  const outcome = {
    won: ['You won'],
    lost: ['Game over'],
    playing: movesLeft === null ? [] : [`${counted(movesLeft, 'move')} left`],
  };
  return [`Score ${score}`, ...goals.map(describeGoal), ...outcome[status]].join('. ');
}

/** What a screen reader says once a move has played out, given all its steps. */
export function narrate(steps: readonly Step[]): string {
  const last = steps.at(-1);
  if (last?.type === 'reset') return `Back to move ${last.state.moves.length + 1}. ${describeState(last.state)}.`;
  if (last?.type !== 'end') return '';
  const { move, cleared, score, rounds } = last.turn;
  const events = steps.flatMap((step) => {
    if (step.type === 'create') return `Made a ${describePiece(step.piece)}`;
    return step.type === 'shuffle' ? 'No moves were left, so the board was shuffled' : [];
  });
  const summary = `${move} cleared ${counted(cleared, 'gem')} in ${counted(rounds, 'round')} for ${counted(score, 'point')}`;
  return `${[summary, ...events, describeState(last.state)].join('. ')}.`;
}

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
      return 'bring the ingredients down';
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
