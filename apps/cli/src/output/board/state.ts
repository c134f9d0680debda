import { boardRows, type GameState, type Level, makePosition, type Position } from '@gemfall/core';
import { colors } from '../colors.js';
import { counted, grouped, plainText } from '../text.js';
import { drawBoard } from './grid.js';
import { drawKey } from './key.js';
import { inkPiece } from './marks.js';
import { drawNotes } from './notes.js';

function describeQueues(level: Level, { queues }: GameState): string[] {
  const shown = queues.flatMap(({ next, more }, column) => {
    if (next.length === 0) return [];
    const cells = next.map((look) => ({ piece: { id: 0, ...look }, jelly: 0 }));
    const symbols = boardRows([cells], level.rules.effects, level.rules.blockers)[0].split(' ');
    const inked = symbols.map((symbol, index) => inkPiece(level, symbol, cells[index]));
    const separator = symbols.some(({ length }) => length > 1) ? ' ' : '';
    return [`${makePosition({ row: 0, column })[0]}: ${inked.join(separator)}${more ? '…' : ''}`];
  });
  return shown.length > 0 ? [`Next in  ${shown.join('  ')}`] : [];
}

/** The board, then its key, the visible queues, score, moves left and goals. */
export function drawState(level: Level, state: GameState, marked?: readonly Position[]): string[] {
  const movesLeft = state.movesLeft === null ? 'no move limit' : `${counted(state.movesLeft, 'move')} left`;
  const goals = state.goals.map(({ label, target, left }) => {
    const progress =
      left === 0 ? colors.green('done') : `${grouped(left)}${left > target ? '' : ` of ${grouped(target)}`} to go`;
    return `Goal: ${plainText(label)}, ${progress}`;
  });
  return [
    ...drawBoard(level, state.board, marked),
    '',
    ...drawKey(level, state),
    ...drawNotes(level, state),
    ...describeQueues(level, state),
    `Score ${grouped(state.score)}, ${movesLeft}`,
    ...goals,
  ];
}
