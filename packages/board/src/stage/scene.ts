import { type Board, type Cell, edgesOn, type GameState, groupsOn, type Level, type Position } from '@gemfall/core';
import type { Fitting } from '../skin/pictures.js';
import { entryOf } from '../skin/skin.js';
import type { SkinArt } from '../skin/skin-art.js';
import { fittingsOf } from '../view/fittings.js';
import { cellId, edgeId, groupId } from './motions.js';

export type Patience = GameState['patience'];

/** Something to draw. It follows the first of its `ids` that has a motion. */
export interface Prop extends Fitting {
  readonly ids?: readonly number[];
}

export interface Scene {
  readonly ground: readonly Prop[];
  readonly pieces: readonly Prop[];
  /** Whatever pieces pass behind, lowest first. */
  readonly over: readonly Prop[];
}

/** The row whose patience a blocker waits on, and the moves until that runs out. */
export function waitOf({ rules }: Level, patience: Patience, name: string): { row: string; moves: number } | undefined {
  const { onIdle, spreads } = rules.blockers[name];
  const row = onIdle ? name : spreads;
  const moves = row && entryOf(patience, row);
  return moves ? { row, moves } : undefined;
}

/** Lays out the pictures of a level's positions. */
export class Scenery {
  private readonly fittings: readonly Fitting[];

  constructor(
    private readonly level: Level,
    private readonly art: SkinArt,
  ) {
    this.fittings = fittingsOf(level, art);
  }

  of(board: Board, patience: Patience): Scene {
    const { art, level, fittings } = this;
    const [floor, ground, pieces, rims, signs]: Prop[][] = [[], [], [], [], []];
    const obstacles: [name: string, Prop][] = [];
    const addFuse = (name: string, at: Position, ids?: number[]): void => {
      const wait = waitOf(level, patience, name);
      if (wait) signs.push({ ...at, ids, pictures: art.blockers.fuse(wait.row, wait.moves) });
    };
    function addCell({ piece, blocker, covers = [], jelly, painted }: Cell, at: Position): void {
      const ids = [cellId(at)];
      const loose = covers.filter(({ group }) => !group);
      floor.push({ ...at, pictures: art.part('floor') });
      if (painted) ground.push({ ...at, pictures: art.part('paint') });
      if (piece) pieces.push({ ...at, ids: [piece.id, ...ids], pictures: art.piece(piece, loose.length) });
      const stack = [...(blocker && !blocker.group ? [blocker] : []), ...loose];
      for (const [index, each] of stack.entries()) {
        const [body, ...count] = art.blocker(each, stack.length - 1 - index);
        obstacles.push([each.name, { ...at, ids, pictures: [body] }]);
        signs.push({ ...at, ids, pictures: count });
      }
      const actor = piece?.blocker ?? (!blocker?.group && blocker);
      if (actor && covers.length === 0 && !piece?.coat) addFuse(actor.name, at, piece ? [piece.id, ...ids] : ids);
      if (jelly === 0) return;
      ground.push({ ...at, pictures: art.blocker({ name: 'jelly', layers: jelly }).slice(0, 1) });
      const rim = {
        ...at,
        pictures: art.overJelly(jelly, Boolean(blocker ?? covers[0] ?? piece?.blocker ?? piece?.coat)),
      };
      const top = covers.at(-1);
      // Rims over a group would cut it into tiles. They show through a cover, unless a skin has drawn that.
      if (top?.group && !art.blockers.own(top)) obstacles.push([top.name, rim]);
      else rims.push(rim);
    }
    for (const [row, cells] of board.entries())
      for (const [column, cell] of cells.entries()) if (cell) addCell(cell, { row, column });
    for (const group of groupsOn(board)) {
      const [body, ...marks] = art.group({ ...level.groups[group.index], ...group });
      obstacles.push([group.blocker, { ...body, ids: [groupId(group.index)] }]);
      signs.push(...marks);
      addFuse(group.blocker, { row: group.from.row, column: body.column });
    }
    const edges = edgesOn(board).map((edge) => {
      const id = edgeId(edge.from, edge.to);
      const [bar, number] = art.edge(edge, level.edges.find(({ from, to }) => edgeId(from, to) === id)?.layers);
      signs.push(number);
      return { ...bar, ids: [id] };
    });
    const rows = Object.keys(level.rules.blockers);
    const heightOf = (name: string): number => (level.rules.blockers[name].place === 'cover' ? rows.indexOf(name) : -1);
    return {
      ground: [...floor, ...fittings.filter(({ isUnder }) => isUnder), ...ground],
      pieces,
      over: [
        ...obstacles.sort(([a], [b]) => heightOf(a) - heightOf(b)).map(([, prop]) => prop),
        ...rims,
        ...fittings.filter(({ isUnder }) => !isUnder),
        ...edges,
        ...signs,
      ],
    };
  }
}
