import { applyStep, type Board, type Level, makePosition, type Step, type Turn, type TurnSummary } from '@gemfall/core';
import { drawBoard } from './board.js';
import { counted, grouped, plainText } from './text.js';

export function describeTurn({ move, rounds, cleared, score, capped }: TurnSummary): string {
  const text = `${move} clears ${cleared} in ${counted(rounds, 'round')} for ${counted(score, 'point')}`;
  return capped ? `${text}; the cascade was capped` : text;
}

const spoken = (name: string): string => plainText(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

function eventsOf(step: Step): string[] {
  switch (step.type) {
    case 'combo':
      return [`a combo goes off at ${makePosition(step.at)}`];
    case 'fire':
      return [`the ${spoken(step.special)} at ${makePosition(step.at)} fires`];
    case 'hit':
      return [`hit: ${step.hits.map(({ blocker, at }) => `${blocker} ${makePosition(at)}`).join(', ')}`];
    case 'clear':
      return [`${step.pieces.length} cleared for ${grouped(step.points)} points (x${step.multiplier})`];
    case 'create':
      return [`a ${spoken(step.piece.special ?? 'gem')} appears at ${makePosition(step.at)}`];
    case 'deliver':
      return step.pieces.map(({ at }) => `an ingredient leaves at ${makePosition(at)}`);
    case 'shuffle':
      return ['no move is left, so the board is shuffled'];
    default:
      return [];
  }
}

/** A board with the cells about to be hit marked, and what then happened. */
export interface Round {
  readonly board: string[];
  readonly events: string[];
}

function areaOf(step: Step): Parameters<typeof drawBoard>[2] {
  if (step.type === 'match') return step.matches.flatMap(({ cells }) => cells);
  return step.type === 'combo' || step.type === 'fire' ? step.area : [];
}

export function drawRounds(level: Level, before: Board, { steps }: Turn): Round[] {
  const rounds: { board: Board; steps: Step[] }[] = [];
  let board = before;
  steps.forEach((step, index) => {
    const opensRound = step.type === 'match' || (step.type === 'combo' && steps[index - 1]?.type !== 'match');
    if (opensRound) rounds.push({ board, steps: [] });
    rounds.at(-1)?.steps.push(step);
    board = applyStep(board, step);
  });
  return rounds.map((round) => ({
    board: drawBoard(
      level,
      round.board,
      round.steps.flatMap((step) => areaOf(step) ?? []),
    ),
    events: round.steps.flatMap(eventsOf),
  }));
}
