import type { Blockers } from '../rules/tables.js';
import { levelFault, unknownName } from './fault.js';
import { isCell } from './grid.js';
import { type Edge, type Grid, type Level, LIMITS } from './level.js';
import { distanceOf, inReadingOrder, isSamePair, makePosition, type Swap } from './position.js';
import { withArticle } from './read-blockers.js';
import { type Entries, readEnds, readEntries } from './read-cells.js';
import { parseLayered } from './tile.js';

function readLine(text: string, place: string, board: Grid<string>): Swap {
  const [from, to] = readEnds(text, place, board, '-', 'two cells like b1-b2');
  const both = `${makePosition(from)} and ${makePosition(to)} are`;
  if (distanceOf(from, to) !== 1) throw levelFault(place, `${both} not neighbours`);
  if (!isCell(board, from) && !isCell(board, to)) throw levelFault(place, `${both} both holes`);
  return { from, to };
}

function readEdge(line: Swap, text: string, place: string, blockers: Blockers): Edge {
  const named = parseLayered(text, blockers);
  if (!named) {
    if (/\D(0|\d\d+)$/.test(text)) throw levelFault(place, 'an edge has 1 to 9 layers');
    const known = Object.keys(blockers).filter((name) => blockers[name].place === 'edge');
    throw unknownName(place, 'edge', text.replace(/\d$/, ''), known);
  }
  const row = blockers[named.name];
  if (row.place !== 'edge') throw levelFault(place, `${named.name} is ${withArticle(row.place)}, not an edge`);
  const [from, to] = [line.from, line.to].sort(inReadingOrder);
  return { from, to, blocker: named.name, layers: named.layers };
}

/** Parts a file's `walls` into those that stay and those, like `c3-d3=fence2`, that can be broken. */
export function readWalls(
  written: Entries = [],
  board: Grid<string>,
  blockers: Blockers,
): Pick<Level, 'walls' | 'edges'> {
  const walls: Swap[] = [];
  const edges: Edge[] = [];
  readEntries('walls', written, LIMITS.walls, (text, place) => {
    const [cells, ...names] = text.split('=');
    const line = readLine(cells, place, board);
    const isHere = (other: Swap): boolean => isSamePair(other, line);
    if (edges.some(isHere) || (names.length > 0 && walls.some(isHere)))
      throw levelFault(
        place,
        `there is already a wall or an edge between ${makePosition(line.from)} and ${makePosition(line.to)}`,
      );
    if (names.length > 0) edges.push(readEdge(line, names.join('=').trim(), place, blockers));
    else walls.push(line);
  });
  return { walls, edges };
}
