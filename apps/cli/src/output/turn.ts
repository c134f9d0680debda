import {
  applyStep,
  type Board,
  type GameState,
  isBooster,
  type Level,
  makePosition,
  type Position,
  parseAction,
  type Step,
  type Turn,
} from '@gemfall/core';
import { drawBoard } from './board/grid.js';
import { counted, grouped, plainText, spoken } from './text.js';

const FORCED_SHUFFLE = 'no move is left, so the board is shuffled';

const named = (things: readonly { at: Position }[]): string => things.map(({ at }) => makePosition(at)).join(' ');

function eventsOf(step: Step): string[] {
  switch (step.type) {
    case 'combo':
      return [`a combo goes off at ${makePosition(step.at)}`];
    case 'fire':
      return [`the ${step.cause === 'fuse' ? 'lit ' : ''}${spoken(step.special)} at ${makePosition(step.at)} fires`];
    case 'seek': {
      const cargo = step.carries ? ` with a ${spoken(step.carries)}` : '';
      return [`the ${spoken(step.special)} flies from ${makePosition(step.at)} to ${makePosition(step.to)}${cargo}`];
    }
    case 'hit':
      return [`hit: ${step.hits.map(({ blocker, at }) => `${spoken(blocker)} ${makePosition(at)}`).join(', ')}`];
    case 'paint':
      return [`painted: ${step.cells.map(makePosition).join(' ')}`];
    case 'clear':
      return [`${step.pieces.length} cleared for ${grouped(step.points)} points (x${step.multiplier})`];
    case 'create':
      return [`a ${spoken(step.piece.special ?? step.piece.kind)} appears at ${makePosition(step.at)}`];
    case 'deliver':
      return step.pieces.map(({ at }) => `an ingredient leaves at ${makePosition(at)}`);
    case 'transform':
      return [...new Set(step.pieces.map(({ piece }) => piece.special))].map((special) => {
        const cells = step.pieces.filter(({ piece }) => piece.special === special);
        return `${named(cells)} ${cells.length > 1 ? 'each ' : ''}become${cells.length > 1 ? '' : 's'} a ${spoken(special ?? 'gem')}`;
      });
    case 'shift':
      return ['the belts move'];
    case 'spread':
      return [`${spoken(step.blocker)} spreads to ${makePosition(step.at)}`];
    case 'tick': {
      const soonest = Math.min(...step.pieces.map(({ piece }) => piece.countdown ?? 0));
      const cells = named(step.pieces.filter(({ piece }) => piece.countdown === soonest));
      return [`the countdown at ${cells} ${soonest === 0 ? 'runs out' : `drops to ${soonest}`}`];
    }
    case 'finale':
      return [`the finale gives ${counted(step.points, 'point')} for ${counted(step.moves, 'spare move')}`];
    case 'shuffle':
      return ['the board is shuffled'];
    default:
      return [];
  }
}

/** One line: what the rounds came to, and whatever else changed the game. */
export function describeTurn({ move, rounds, cleared, score, capped, steps }: Turn): string {
  const action = parseAction(move);
  const isQuiet = rounds === 0 && isBooster(action);
  const asides = steps.filter(
    ({ type }) => ['shift', 'spread', 'tick', 'finale', 'shuffle'].includes(type) || (isQuiet && type === 'transform'),
  );
  const events = [
    ...(isBooster(action) && action.type === 'moves' ? [`${counted(action.count, 'move')} added`] : []),
    ...(capped ? ['the cascade was capped'] : []),
    ...asides.flatMap((step) => (step.type === 'shuffle' && move !== 'shuffle' ? FORCED_SHUFFLE : eventsOf(step))),
  ];
  if (isQuiet && events.length > 0) return plainText(`${move}: ${events.join('; ')}`);
  const summary = `${plainText(move)} clears ${cleared} in ${counted(rounds, 'round')} for ${counted(score, 'point')}`;
  return [summary, ...events].join('; ');
}

export function whyLost({ board, movesLeft }: GameState): string {
  if (board.flat().some((cell) => cell?.piece?.countdown === 0)) return 'A countdown ran out.';
  return movesLeft === 0 ? 'Out of moves.' : 'No move is left.';
}

/** A round, with the cells about to be hit marked; or a change between rounds, with the changed cells marked. */
export interface Scene {
  readonly title: string;
  readonly board: string[];
  readonly events: string[];
}

const ROUND_STEPS: readonly Step['type'][] = ['match', 'combo', 'fire', 'seek', 'hit', 'paint', 'clear'];
const INTERLUDES: Partial<Record<Step['type'], string>> = {
  shift: 'Belts',
  spread: 'Spreading',
  transform: 'Specials',
};

function marksOf(step: Step): readonly Position[] {
  if (step.type === 'match') return step.matches.flatMap(({ cells }) => cells);
  if (step.type === 'clear' || step.type === 'transform') return step.pieces.map(({ at }) => at);
  if (step.type === 'seek') return [step.to, ...step.area];
  if (step.type === 'spread') return [step.at];
  return 'area' in step ? step.area : [];
}

export function drawScenes(level: Level, before: Board, { steps }: Turn): Scene[] {
  const scenes: { title: string; board: Board; steps: Step[] }[] = [];
  let board = before;
  let [rounds, isInRound] = [0, false];
  for (const step of steps) {
    const after = applyStep(board, step);
    const interlude = INTERLUDES[step.type];
    if (interlude) scenes.push({ title: interlude, board: after, steps: [] });
    if (ROUND_STEPS.includes(step.type)) {
      if (!isInRound) scenes.push({ title: `Round ${++rounds}`, board, steps: [] });
      isInRound = step.type !== 'clear';
    }
    scenes.at(-1)?.steps.push(step);
    board = after;
  }
  return scenes.map((scene) => ({
    title: scene.title,
    board: drawBoard(level, scene.board, scene.steps.flatMap(marksOf)),
    events: scene.steps.flatMap(eventsOf),
  }));
}
