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
import { words, wordsFor } from '../board/describe.js';

/** A piece of text from a level's free-form `meta`. */
export function metaText({ meta }: Level, key: string): string | undefined {
  const value = (meta as Record<string, unknown> | null | undefined)?.[key];
  return typeof value === 'string' ? value : undefined;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function taskOf(goal: Goal, progress: GoalProgress, rules: Rules): string {
  const words = wordsFor(rules);
  const isEndless = 'blocker' in goal && rules.blockers[goal.blocker].endless;
  const things = words.things(progress);
  const count = 'count' in goal ? goal.count : undefined;
  const some = count ? words.things(progress, count) : null;
  const only = progress.target === 1 ? `the ${words.things(progress, 1).slice('1 '.length)}` : null;
  const tasks: Record<Goal['type'], string> = {
    collect: `collect ${some}`,
    score: `score ${some}`,
    clear: `clear all the ${things}`,
    jelly: `wipe away ${some ?? `the ${things}`}`,
    break: `${isEndless ? 'make' : 'break'} ${some ?? `all the ${things}`}`,
    destroy: `destroy ${some ?? only ?? `all the ${things}`}`,
    ingredients: `bring down ${some ?? only ?? `the ${things}`}`,
    fire: `set off ${some}`,
    combo: `make ${some}`,
    defuse: `clear ${some}`,
    paint: 'paint every cell',
    custom: things,
  };
  return tasks[goal.type];
}

/** A level's goals as one sentence. */
export function describeAim({ goals, rules }: Level, state: GameState): string {
  const tasks = goals.map((goal, index) => taskOf(goal, state.goals[index], rules));
  return `${capitalised(new Intl.ListFormat('en-GB').format(tasks)) || 'Play for your best score'}.`;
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
