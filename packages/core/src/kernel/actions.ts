// Actions as people give them. They run on the JavaScript build, on the state that is loaded.

import { cellOf } from '../compile/cells.js';
import { compile } from '../compile/compile.js';
import type { Setup } from '../compile/setup.js';
import { compileSupply } from '../compile/supply.js';
import { put, unmark } from '../engine/cells.js';
import { goalAt, goalLeft } from '../engine/goals.js';
import { heap } from '../engine/lanes.js';
import { findMatches } from '../engine/play/matches.js';
import { hasMove, listMoves } from '../engine/play/moves.js';
import { playMove } from '../engine/play/turn.js';
import { Work } from '../engine/scratch.js';
import { deal } from '../engine/start/opening.js';
import { Flag, Head, Move, Plane } from '../engine/state.js';
import { hasFlag, setFlag } from '../engine/words.js';
import { type Action, type Booster, isBooster } from '../level/action.js';
import { findName } from '../level/fault.js';
import { isCell } from '../level/grid.js';
import type { Level } from '../level/level.js';
import { distanceOf, type Position, type Swap } from '../level/position.js';
import { COLORS, type Color } from '../level/tile.js';
import { addMoves, hitCell, makeSpecial, shuffleBoard, swapFreely } from '../mechanics/boosters/stage.js';
import { scriptMemory } from './engine-memory.js';
import { dealSeed, LevelRunner } from './level-runner.js';
import { moveOfSwap } from './moves.js';

/** The most moves that boosters can bring a game to. */
export const MOST_MOVES = 1e9;

export function setUp(level: Level): Setup {
  const tables = compile(level);
  return { level, tables, supply: compileSupply(tables, level), isSeen: false };
}

/** Returns a runner with the level loaded as it is drawn. */
export function drawLevel(level: Level): LevelRunner {
  const runner = new LevelRunner(setUp(level), scriptMemory);
  runner.draw(put);
  return runner;
}

/** Returns a runner with the level's opening position loaded. */
export function openLevel(level: Level): LevelRunner {
  const runner = drawLevel(level);
  dealSeed(deal, level.seed ?? 0);
  return runner;
}

/** Empty once the game is over. Valid until the next call of the engine. */
export function legalMoves(): Int32Array {
  const isOver = hasFlag(Flag.Won) || heap[Head.MovesLeft] === 0;
  return heap.subarray(Work.MoveLists, Work.MoveLists + (isOver ? 0 : listMoves(Work.MoveLists)));
}

export const playSwap = (swap: Swap): void => playMove(moveOfSwap(swap));

export const leftOfGoal = (index: number): number => goalLeft(goalAt(index));

/** Returns false, with nothing changed, if the booster is not allowed. */
export function boost({ level: { board }, tables }: LevelRunner, booster: Booster): boolean {
  const movesLeft = heap[Head.MovesLeft];
  if (hasFlag(Flag.Won | Flag.Lost) || (movesLeft === 0 ? booster.type !== 'moves' : !hasMove())) return false;
  switch (booster.type) {
    case 'hit':
      return isCell(board, booster.at) && hitCell(cellOf(booster.at));
    case 'free': {
      const { from, to } = booster;
      const areNeighbours = isCell(board, from) && isCell(board, to) && distanceOf(from, to) === 1;
      return areNeighbours && swapFreely(cellOf(from), cellOf(to));
    }
    case 'special': {
      const { at } = booster;
      const kind = tables.kinds.indexOf(findName(booster.special, tables.kinds) ?? '');
      return kind >= 0 && (at === 'any' ? makeSpecial(kind, -1) : isCell(board, at) && makeSpecial(kind, cellOf(at)));
    }
    case 'shuffle':
      return shuffleBoard();
    case 'moves':
      return movesLeft >= 0 && movesLeft + booster.count <= MOST_MOVES && addMoves(booster.count);
  }
}

/** Plays an action. Returns false, with nothing changed, if it is not allowed. */
export function act(runner: LevelRunner, action: Action): boolean {
  if (isBooster(action)) return boost(runner, action);
  const { board } = runner.level;
  if (!isCell(board, action.from) || !isCell(board, action.to) || distanceOf(action.from, action.to) > 1) return false;
  const move = moveOfSwap(action);
  if (!legalMoves().includes(move & ~Move.Reversed)) return false;
  playMove(move);
  return true;
}

/** Gives pieces of the loaded position other colours, as another deal or shuffle might have. Returns whether it has a match. */
export function recolor(colors: readonly (readonly [Position, Color])[]): boolean {
  for (const [at, color] of colors) {
    for (const plane of [Plane.Color0, Plane.Color1, Plane.Color2]) unmark(plane, cellOf(at));
    put(cellOf(at), COLORS.indexOf(color));
  }
  const hasMatch = findMatches();
  if (hasMatch) setFlag(Flag.Unstable, true);
  return hasMatch;
}
