// Turns what a runner has loaded into the game's pieces and cells.

import { layeredAt, layersAt, tileAt } from '../kernel/display/cells.js';
import { edgesLeft, groupsLeft } from '../kernel/display/fittings.js';
import type { Happening } from '../kernel/display/happenings.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { isCell, mapGrid } from '../level/grid.js';
import type { Position } from '../level/position.js';
import { type Board, lookOf, makeCell, type Piece } from './board.js';
import { withFittings } from './fittings.js';
import type { Placement } from './step.js';

/** Null for an empty cell, a hole or a fixed blocker. */
export function lookAt(runner: LevelRunner, at: Position): Omit<Piece, 'id'> | null {
  const look = lookOf(tileAt(runner, at), runner.level.rules.blockers);
  const [coat] = layeredAt(runner, at, 'coat');
  return look && coat ? { ...look, coat } : look;
}

/** `newId` numbers the pieces. */
export function readBoard(runner: LevelRunner, newId: () => number): Board {
  const { level } = runner;
  const board = mapGrid(level.board, (_, at) => {
    if (!isCell(level.board, at)) return null;
    const look = lookAt(runner, at);
    const [blocker] = layeredAt(runner, at, 'fixed');
    return makeCell({ piece: look && { id: newId(), ...look }, blocker, ...layersAt(runner, at) });
  });
  const groups = groupsLeft(runner).map((left) => {
    const { blocker, from, to } = level.groups[left.index];
    return { blocker, from, to, ...left };
  });
  return withFittings(board, groups, edgesLeft(runner));
}

/** What an action has just brought to a cell. */
export function readPlacement(
  runner: LevelRunner,
  { at, where }: Extract<Happening, { type: 'placed' }>,
  newId: () => number,
): Placement {
  if (where === 'jelly') return { at, jelly: layersAt(runner, at).jelly };
  if (where === 'paint') return { at, painted: true };
  if (where === 'over') {
    const [cover] = layeredAt(runner, at, 'cover');
    return cover ? { at, cover } : { at, coat: layeredAt(runner, at, 'coat')[0] };
  }
  const look = lookAt(runner, at);
  return look ? { at, piece: { id: newId(), ...look } } : { at, blocker: layeredAt(runner, at, 'fixed')[0] };
}
