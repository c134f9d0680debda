import { blockersHeld } from '../level/held.js';
import type { Level } from '../level/level.js';
import { makeEdge } from '../level/make-level.js';
import type { Board, Cell } from './board.js';
import { edgesOn, groupsOn } from './fittings.js';

/** Under the keys of a level file, but for `groups`, which has only the layers that each has left. */
export interface Layers {
  readonly jelly?: readonly string[];
  readonly locks?: readonly string[];
  readonly covers?: Readonly<Record<string, readonly string[]>>;
  readonly paint?: readonly string[];
  readonly groups?: readonly number[];
  readonly walls?: readonly string[];
}

/** All of a board but the contents of its cells. The keys that the level has no use for are undefined. */
export function layersOf(level: Level, board: Board): Layers {
  const layer = (digitOf: (cell: Cell) => number): string[] =>
    board.map((cells) => cells.map((cell) => (cell ? digitOf(cell) : 0)).join(''));
  const covered = (name: string): string[] =>
    layer(({ piece, covers = [] }) => [piece?.coat, ...covers].find((each) => each?.name === name)?.layers ?? 0);
  // An action may bring a cover, jelly or paint of which the level draws none.
  const held = blockersHeld(level);
  const names = Object.entries(level.rules.blockers)
    .filter(
      ([name, { place }]) => name in level.covers || (held.includes(name) && (place === 'cover' || place === 'coat')),
    )
    .map(([name]) => name);
  const hasSingleLocks =
    names.includes('lock') &&
    [...(level.covers.lock?.flat() ?? []), ...covered('lock').join('')].every((layers) => Number(layers) < 2);
  const covers = names.filter((name) => name !== 'lock' || !hasSingleLocks).map((name) => [name, covered(name)]);
  const has = (test: (cell: Cell) => unknown): boolean => board.flat().some((cell) => cell && test(cell));
  const standing = groupsOn(board);
  return {
    jelly: level.jelly || has(({ jelly }) => jelly) ? layer(({ jelly }) => jelly) : undefined,
    locks: hasSingleLocks ? covered('lock') : undefined,
    covers: covers.length > 0 ? Object.fromEntries(covers) : undefined,
    paint: level.paint || has(({ painted }) => painted) ? layer(({ painted }) => (painted ? 1 : 0)) : undefined,
    groups:
      level.groups.length > 0
        ? level.groups.map((_, index) => standing.find((group) => group.index === index)?.layers ?? 0)
        : undefined,
    walls: level.edges.length > 0 ? edgesOn(board).map(makeEdge) : undefined,
  };
}
