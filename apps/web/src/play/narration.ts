import {
  type Board,
  type GameState,
  type Goal,
  type GoalProgress,
  type Level,
  makeMove,
  type Position,
  parseMove,
  type Rules,
} from '@gemfall/core';
import { capitalised, words, wordsFor } from '../board/describe.js';

/** A piece of text from a level's free-form `meta`. */
export function metaText({ meta }: Level, key: string): string | undefined {
  const value = (meta as Record<string, unknown> | null | undefined)?.[key];
  return typeof value === 'string' ? value : undefined;
}

type Task = readonly [verb: string, object: string];

function taskParts(goal: Goal, progress: GoalProgress, rules: Rules): Task {
  const words = wordsFor(rules);
  const isEndless = 'blocker' in goal && rules.blockers[goal.blocker].endless;
  const isPassive = 'special' in goal && rules.effects[goal.special]?.passive;
  const things = words.things(progress);
  const count = 'count' in goal ? goal.count : undefined;
  const only = progress.target === 1 && goal.type !== 'break' && words.things(progress, 1).slice('1 '.length);
  const some = count ? words.things(progress, count) : only ? `the ${only}` : `all the ${things}`;
  const tasks: Record<Goal['type'], Task> = {
    collect: ['collect', some],
    score: ['score', some],
    clear: ['clear', some],
    jelly: ['wipe away', count ? some : `the ${things}`],
    break: isEndless && count ? ['hit', `the ${things} ${count === 1 ? 'once' : `${count} times`}`] : ['break', some],
    destroy: ['clear', some],
    ingredients: ['bring down', count || only ? some : `the ${things}`],
    fire: [isPassive ? 'match' : 'set off', some],
    combo: ['make', some],
    defuse: ['clear', some],
    paint: ['paint', 'every cell'],
    custom: ['', things],
  };
  return tasks[goal.type];
}

export const taskOf = (goal: Goal, progress: GoalProgress, rules: Rules): string =>
  taskParts(goal, progress, rules).join(' ').trim();

/** A level's goals as one sentence, which says a verb once if they all share it. */
export function describeAim({ goals, rules }: Level, state: GameState): string {
  const tasks = goals.map((goal, index) => taskParts(goal, state.goals[index], rules));
  const isOneVerb = tasks.every(([verb]) => verb === tasks[0][0]);
  const phrases = tasks.map((task, index) => (isOneVerb && index > 0 ? task[1] : task.join(' ').trim()));
  return `${capitalised(new Intl.ListFormat('en-GB').format(phrases)) || 'Play for your best score'}.`;
}

/** A move turned so that it starts at `mover`, the cell of the piece that it is for. */
export function fromMover({ move, mover }: { move: string; mover: Position }): string {
  const { from, to } = parseMove(move);
  return mover.row === to.row && mover.column === to.column ? makeMove({ from: to, to: from }) : move;
}

/** A move by what the player sees, such as "Move the red gem down". */
export function describeMove(board: Board, move: string): string {
  const { from, to } = parseMove(move);
  const piece = board[from.row][from.column]?.piece;
  const isPlain = piece?.kind === 'gem' && piece.countdown === undefined;
  const name = piece ? `the ${words.piece({ ...piece, coat: undefined })}${isPlain ? ' gem' : ''}` : 'the gap';
  if (to.row !== from.row) return `Move ${name} ${to.row > from.row ? 'down' : 'up'}`;
  return to.column === from.column ? `Tap ${name}` : `Move ${name} ${to.column > from.column ? 'right' : 'left'}`;
}

export function describeEnd({ status, movesLeft, goals, board }: GameState): string {
  if (status === 'won') return 'Level complete!';
  if (board.flat().some((cell) => cell?.piece?.countdown === 0)) return 'A countdown ran out';
  if (goals.length === 0) return 'Game over';
  return movesLeft === 0 ? 'Out of moves' : 'No swaps left';
}
