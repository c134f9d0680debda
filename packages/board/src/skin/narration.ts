// What a screen reader is told.
import { type Board, type GameState, makePosition, type Position, type Step } from '@gemfall/core';
import { counted, plain, some } from '@gemfall/core/words';
import { URGENT } from '../art/specials.js';
import type { SkinWords } from './words.js';

function describeState(words: SkinWords, { status, score, movesLeft, goals }: GameState): string {
  const outcome = {
    won: ['You won'],
    lost: ['Game over'],
    playing: movesLeft === null ? [] : [`${counted(movesLeft, plain('move'))} left`],
  };
  return [`Score ${score}`, ...goals.map((goal) => words.goal(goal)), ...outcome[status]].join('. ');
}

function describeEvent(words: SkinWords, step: Step, isBooster: boolean): string[] {
  switch (step.type) {
    case 'create':
      return [`Made ${some(1, plain(words.piece(step.piece)))}`];
    case 'shuffle':
      return [isBooster ? 'The board was shuffled' : 'No moves were left, so the board was shuffled'];
    case 'shift':
      return [`The ${words.names.part('belt').many} moved`];
    case 'spread':
      return [`The ${words.names.blocker(step.blocker).one} spread to ${makePosition(step.at)}`];
    case 'tick':
      return step.pieces
        .filter(({ piece }) => (piece.countdown ?? 0) <= URGENT)
        .map(({ piece, at }) => `${makePosition(at)} is ${words.piece(piece)}`);
    default:
      return [];
  }
}

/** Sums up a turn that has played out, given all its steps. */
export function narrate(words: SkinWords, steps: readonly Step[]): string {
  const last = steps.at(-1);
  if (last?.type === 'reset')
    return `Back to move ${last.state.moves.length + 1}. ${describeState(words, last.state)}.`;
  if (last?.type !== 'end') return '';
  const { move, cleared, score, rounds } = last.turn;
  const { names } = words;
  const isBooster = steps[0].type === 'booster';
  const outcome = `cleared ${counted(cleared, names.gem())} in ${counted(rounds, plain('round'))} for ${counted(score, names.part('points'))}`;
  const summary = `${isBooster ? 'The booster' : move} ${rounds > 0 || !isBooster ? outcome : 'was used'}`;
  const events = steps.flatMap((step) => describeEvent(words, step, isBooster));
  return `${[summary, ...events, describeState(words, last.state)].join('. ')}.`;
}

/** The game names a blocker that is in the way by its row; this names it as the skin does. */
export function describeRefusal(words: SkinWords, board: Board, cells: readonly Position[], reason: string): string {
  for (const at of cells) {
    const cell = board[at.row]?.[at.column];
    if ((cell?.cover || cell?.blocker) && reason.startsWith(`${makePosition(at)} `))
      return `${makePosition(at)} is ${words.cell(cell)}`;
  }
  return reason;
}
