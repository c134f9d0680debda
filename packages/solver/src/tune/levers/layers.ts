import { type Grid, type Level, makeTile, tilesOf } from '@gemfall/core';
import type { Lever } from './lever.js';

/** A cell is not made thicker than this, unless the level has one that is. */
const USUAL_MOST = 3;
const GROUP_STEP = 1.2;
/** So that a group, like a cell, can be made three times as thick. */
const MAX_GROUP_STEPS = 6;

/** The layers of one thing in each of its places, 0 where it is absent. */
interface Layers {
  readonly name: string;
  read(level: Level): Grid<number>;
  write(level: Level, layers: Grid<number>): Level;
}

const jelly: Layers = {
  name: 'jelly',
  read: (level) => level.jelly ?? [],
  write: (level, layers) => ({ ...level, jelly: layers }),
};

const cover = (name: string): Layers => ({
  name,
  read: (level) => level.covers[name] ?? [],
  write: (level, layers) => ({ ...level, covers: { ...level.covers, [name]: layers } }),
});

const blocker = (name: string): Layers => ({
  name,
  read: (level) =>
    tilesOf(level).map((tiles) =>
      tiles.map((tile) => (tile.kind === 'blocker' && tile.blocker === name ? tile.layers : 0)),
    ),
  write(level, grid) {
    const { effects, blockers } = level.rules;
    const cell = (text: string, layers: number): string =>
      layers === 0 ? text : makeTile({ kind: 'blocker', blocker: name, layers }, effects, blockers);
    return {
      ...level,
      board: level.board.map((texts, row) => texts.map((text, column) => cell(text, grid[row][column]))),
    };
  },
});

/** All edges make one row, so that they change together. */
const edge = (name: string): Layers => ({
  name,
  read: ({ edges }) => [edges.map(({ blocker, layers }) => (blocker === name ? layers : 0))],
  write: (level, [grid]) => ({
    ...level,
    edges: level.edges.map((one, index) => ({ ...one, layers: grid[index] || one.layers })),
  }),
});

const presentIn = (grid: Grid<number>): number[] => grid.flat().filter(Boolean);

/** Each round thickens the thinnest cells or thins the thickest, so the picture keeps its shape and its symmetry. */
function layered(grid: Grid<number>, steps: number): Grid<number> | null {
  if (steps === 0) return grid;
  const [sign, present] = [Math.sign(steps), presentIn(grid)];
  const changed = sign > 0 ? Math.min(...present) : Math.max(...present);
  if (changed + sign < 1 || changed + sign > Math.max(USUAL_MOST, ...present)) return null;
  return layered(
    grid.map((cells) => cells.map((layers) => (layers === changed ? layers + sign : layers))),
    steps - sign,
  );
}

/** A whole round can double the work, so it takes two steps, of which the first changes only the lower rows. */
function stepped(grid: Grid<number>, steps: number): Grid<number> | null {
  const done = layered(grid, Math.trunc(steps / 2));
  if (!done || steps % 2 === 0) return done;
  const next = layered(done, Math.sign(steps));
  if (!next) return null;
  const rows = [...done.keys()].filter((row) => done[row].join() !== next[row].join());
  return done.map((cells, row) => (row >= rows[rows.length >> 1] ? next[row] : cells));
}

function leverFor({ name, read, write }: Layers): Lever {
  const totalIn = (level: Level): number => presentIn(read(level)).reduce((sum, layers) => sum + layers, 0);
  return {
    cost: 0.2,
    turn(level, steps) {
      const layers = stepped(read(level), steps);
      return layers && write(level, layers);
    },
    describe: (before, after) => `${name} layers ${totalIn(before)} → ${totalIn(after)}`,
  };
}

function groupLever(name: string): Lever {
  const isTurned = ({ blocker, colors }: Level['groups'][number]): boolean => blocker === name && colors === null;
  const totalIn = ({ groups }: Level): number => groups.filter(isTurned).reduce((sum, { layers }) => sum + layers, 0);
  return {
    cost: 0.2,
    turn(level, steps) {
      // Each step moves at least one layer.
      const turned = (layers: number): number =>
        (steps > 0 ? Math.max : Math.min)(layers + steps, Math.round(layers * GROUP_STEP ** steps));
      const groups = level.groups.map((group) =>
        isTurned(group) ? { ...group, layers: turned(group.layers) } : group,
      );
      return Math.abs(steps) > MAX_GROUP_STEPS || totalIn(level) === 0 ? null : { ...level, groups };
    },
    describe: (before, after) => `${name} layers ${totalIn(before)} → ${totalIn(after)}`,
  };
}

/** A lever for the jelly, and for each thing drawn that can be worn down. */
export function layerLevers(level: Level): Lever[] {
  const grouped = new Set(level.groups.map((group) => group.blocker));
  const things = Object.entries(level.rules.blockers)
    .filter(([name, { hitBy, opensBy, endless }]) => (hitBy.length > 0 || opensBy) && !endless && !grouped.has(name))
    .flatMap(([name]) => [cover(name), blocker(name), edge(name)]);
  const drawn = [jelly, ...things].filter(({ read }) => presentIn(read(level)).length > 0);
  return [...drawn.map(leverFor), ...[...grouped].map(groupLever)];
}
