// Only words a refusal. The list of legal moves, or for a booster the engine, has decided it.

import { MOST_MOVES } from '../kernel/actions.js';
import type { Booster } from '../level/action.js';
import { findName } from '../level/fault.js';
import { valueAt } from '../level/grid.js';
import type { Level } from '../level/level.js';
import { distanceOf, isSamePair, makeMove, makePosition, type Position, type Swap } from '../level/position.js';
import { edgesOn } from './fittings.js';
import type { GameState } from './step.js';

function refusePlace(state: GameState, at: Position): string | null {
  const cell = valueAt(state.board, at);
  return cell ? null : `${makePosition(at)} is ${cell === null ? 'a hole' : 'off the board'}`;
}

function refuseCell(state: GameState, at: Position, mayBeEmpty: boolean): string | null {
  const cell = valueAt(state.board, at);
  const name = makePosition(at);
  if (!cell) return refusePlace(state, at);
  if (cell.cover) return `${name} is ${cell.cover.name === 'lock' ? 'locked' : `under ${cell.cover.name}`}`;
  if (cell.blocker)
    return `${name} is ${/^(crate|stone)$/.test(cell.blocker.name) ? 'a' : 'blocked by'} ${cell.blocker.name}`;
  return cell.piece || mayBeEmpty ? null : `${name} is empty`;
}

function refuseSwap(state: GameState, level: Level, { from, to }: Swap, mayBeEmpty: boolean): string | null {
  const refusal = refuseCell(state, from, mayBeEmpty) ?? refuseCell(state, to, mayBeEmpty);
  if (refusal) return refusal;
  if (distanceOf(from, to) !== 1) return 'the cells are not neighbours';
  const edge = edgesOn(state.board).find((each) => isSamePair(each, { from, to }));
  if (edge) return `the ${edge.blocker} is in the way`;
  return level.walls.some((wall) => isSamePair(wall, { from, to })) ? 'a wall is in the way' : null;
}

function refuseTap(state: GameState, at: Position): string {
  const { special, coat } = valueAt(state.board, at)?.piece ?? {};
  if (!special) return `${makePosition(at)} is not a special`;
  return coat
    ? `${makePosition(at)} is in a coat of ${coat.name}`
    : `the ${special} at ${makePosition(at)} can only be matched`;
}

/** Why a move cannot be played, or null if it can. */
export function refuseMove(state: GameState, level: Level, swap: Swap): string | null {
  const { from, to } = swap;
  if (state.legalMoves.includes(makeMove(swap)) || state.legalMoves.includes(makeMove({ from: to, to: from })))
    return null;
  if (state.status !== 'playing') return `the game is already ${state.status}`;
  if (distanceOf(from, to) > 0) return refuseSwap(state, level, swap, level.rules.swapIntoEmpty) ?? 'it makes no match';
  if (!level.rules.tapToFire) return 'this level has no taps; name two neighbours, like c3-c4';
  return refuseCell(state, from, false) ?? refuseTap(state, from);
}

export function refuseBooster(state: GameState, level: Level, booster: Booster): string {
  if (booster.type === 'moves' && state.status === 'playing')
    return state.movesLeft === null ? 'the game has no move limit' : `a game holds at most ${MOST_MOVES} moves`;
  if (booster.type === 'moves' || state.status !== 'playing') return `the game is already ${state.status}`;
  if (booster.type === 'shuffle') return 'no other board with a move was found';
  if (booster.type === 'free') return refuseSwap(state, level, booster, false) as string;
  if (booster.type === 'hit') return refusePlace(state, booster.at) ?? 'it would change nothing';
  if (!findName(booster.special, Object.keys(level.rules.effects)))
    return `write hit, free or a special before the @; this level has ${Object.keys(level.rules.effects).join(', ')}`;
  if (booster.at === 'any') return 'the board has no plain gem';
  return refuseCell(state, booster.at, false) ?? `${makePosition(booster.at)} is not a plain gem`;
}
