// What a screen reader is told.
import { type Board, type GameState, makePosition, type Placement, type Position, type Step } from '@gemfall/core';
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

/** More places than this are counted, not listed. */
const MAX_LISTED = 4;

function describePlaced(words: SkinWords, placed: Placement): string {
  if ('piece' in placed) return words.piece(placed.piece);
  if ('painted' in placed) return words.names.part('paint').one;
  const { at: _, ...layer } = placed;
  return words.names.blocker('jelly' in layer ? 'jelly' : Object.values(layer)[0].name).one;
}

function describePut(words: SkinWords, { actor, action, placed }: Extract<Step, { type: 'put' }>): string {
  const things = [...new Set(placed.map((each) => describePlaced(words, each)))].join(' and ');
  const where =
    placed.length > MAX_LISTED ? `${placed.length} cells` : placed.map(({ at }) => makePosition(at)).join(', ');
  return `The ${words.actor(actor)} ${action === 'put' ? 'put' : 'left'} ${things} on ${where}`;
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
    case 'put':
      return step.placed.length > 0 ? [describePut(words, step)] : [];
    case 'burst':
      return step.area.length > 0
        ? [`The ${words.actor(step.actor)} blasted ${counted(step.area.length, plain('cell'))}`]
        : [];
    case 'hit':
      return step.hits
        .filter(({ left, group, cause }) => left === 0 && (group !== undefined || cause === 'opens'))
        .map(
          ({ blocker, cause }) => `The ${words.names.blocker(blocker).one} ${cause === 'opens' ? 'opened' : 'broke'}`,
        );
    case 'tick':
      return step.pieces
        .filter(({ piece }) => (piece.countdown ?? 0) <= URGENT)
        .map(({ piece, at }) => `${makePosition(at)} is ${words.piece(piece)}`);
    default:
      return [];
  }
}

function aboutToAct({ board, patience = {}, status }: GameState): string[] {
  const isThere = (row: string): boolean =>
    board.flat().some((cell) => (cell?.blocker ?? cell?.piece?.blocker)?.name === row);
  return Object.keys(patience).filter((row) => status === 'playing' && patience[row] === 1 && isThere(row));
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
  const events = new Set(steps.flatMap((step) => describeEvent(words, step, isBooster)));
  for (const row of aboutToAct(last.state))
    events.add(`The ${names.blocker(row).one} acts after the next move, unless it is hit`);
  return `${[summary, ...events, describeState(words, last.state)].join('. ')}.`;
}

/** The game names a blocker that is in the way by its row; this names it as the skin does. */
export function describeRefusal(words: SkinWords, board: Board, cells: readonly Position[], reason: string): string {
  for (const at of cells) {
    const cell = board[at.row]?.[at.column];
    if ((cell?.cover || cell?.blocker || cell?.piece?.coat) && reason.startsWith(`${makePosition(at)} `))
      return `${makePosition(at)} is ${words.cell(cell)}`;
  }
  return reason;
}
