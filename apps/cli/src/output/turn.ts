import {
  applyStep,
  type BlockerHit,
  type Board,
  type GameState,
  isBooster,
  type Level,
  makeMove,
  makePosition,
  type Placement,
  type Position,
  parseAction,
  type Step,
  type Turn,
} from '@gemfall/core';
import { drawBoard } from './board/grid.js';
import { counted, grouped, plainText, spoken } from './text.js';

const FORCED_SHUFFLE = 'no move is left, so the board is shuffled';

const named = (things: readonly { at: Position }[]): string => things.map(({ at }) => makePosition(at)).join(' ');

function describeHit({ blocker, at, to, group, left, cause }: BlockerHit): string {
  const note = cause === 'collapse' ? ' (falls)' : cause === 'opens' || group !== undefined ? ` (${left} left)` : '';
  return `${spoken(blocker)} ${to ? makeMove({ from: at, to }) : makePosition(at)}${note}`;
}

function nameOfPlaced(placed: Placement): string {
  if ('jelly' in placed || 'painted' in placed) return 'jelly' in placed ? 'jelly' : 'paint';
  if (!('piece' in placed))
    return ('blocker' in placed ? placed.blocker : 'cover' in placed ? placed.cover : placed.coat).name;
  const { special, blocker, countdown, kind } = placed.piece;
  return special ?? blocker?.name ?? (countdown === undefined ? kind : 'countdown');
}

function eventsOf(step: Step): string[] {
  switch (step.type) {
    case 'combo':
      return [`a combo goes off at ${makePosition(step.at)}`];
    case 'fire':
      return [`the ${step.cause === 'fuse' ? 'lit ' : ''}${spoken(step.special)} at ${makePosition(step.at)} fires`];
    case 'burst':
      return step.area.length > 0 ? [`the ${spoken(step.actor)} at ${makePosition(step.at)} bursts`] : [];
    case 'put': {
      const things = [...new Set(step.placed.map(nameOfPlaced))].map(
        (name) => `${spoken(name)} at ${named(step.placed.filter((placed) => nameOfPlaced(placed) === name))}`,
      );
      return [`the ${spoken(step.actor)} at ${makePosition(step.from)} ${step.action}s ${things.join(', ')}`];
    }
    case 'launch':
    case 'seek': {
      const cargo = step.carries ? ` with a ${spoken(step.carries)}` : '';
      const flier = step.type === 'seek' ? `the ${spoken(step.special)}` : `a shot of the ${spoken(step.actor)}`;
      return [`${flier} flies from ${makePosition(step.at)} to ${makePosition(step.to)}${cargo}`];
    }
    case 'hit':
      return [`hit: ${step.hits.map(describeHit).join(', ')}`];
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
    ({ type }) =>
      ['shift', 'spread', 'put', 'tick', 'finale', 'shuffle'].includes(type) || (isQuiet && type === 'transform'),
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

const ROUND_STEPS: readonly Step['type'][] = [
  'match',
  'combo',
  'burst',
  'fire',
  'seek',
  'launch',
  'hit',
  'paint',
  'clear',
];
const INTERLUDES: Partial<Record<Step['type'], string>> = {
  shift: 'Belts',
  spread: 'Spreading',
  put: 'Obstacles',
  transform: 'Specials',
};

function marksOf(step: Step): readonly Position[] {
  if (step.type === 'match') return step.matches.flatMap(({ cells }) => cells);
  if (step.type === 'clear' || step.type === 'transform') return step.pieces.map(({ at }) => at);
  if (step.type === 'seek' || step.type === 'launch') return [step.to, ...step.area];
  if (step.type === 'spread') return [step.at];
  if (step.type === 'put') return step.placed.map(({ at }) => at);
  return 'area' in step ? step.area : [];
}

export function drawScenes(level: Level, before: Board, { steps }: Turn): Scene[] {
  const scenes: { title: string; board: Board; steps: Step[] }[] = [];
  let board = before;
  let [rounds, isInRound] = [0, false];
  for (const step of steps) {
    const after = applyStep(board, step);
    const interlude = INTERLUDES[step.type];
    const scene = scenes.at(-1);
    if (step.type === 'put' && scene?.steps.at(-1)?.type === 'put') scene.board = after;
    else if (interlude) scenes.push({ title: interlude, board: after, steps: [] });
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
