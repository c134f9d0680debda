// Where pieces can go. Inside this file a place is `row * width + column`.

import type { Level } from '../level/level.js';
import type { Position } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { groupsOf } from './flow-groups.js';

/** What follows from a level's outline, sources, exits, portals and walls, whatever is on the board. */
export interface Flow {
  /** Every cell is in exactly one. They are ordered by their first cell's column, then its row. */
  readonly chutes: readonly {
    /** Upstream first: each feeds the next. */
    readonly cells: readonly Position[];
    /** Whether the first cell is a source. */
    readonly hasSource: boolean;
  }[];
  /**
   * Every diagonal that no wall bars and from which there is no way back; none without `diagonalSlide`.
   * They are in the order they are tried: the lowest target, then the leftmost, from the left before the right.
   */
  readonly slides: readonly { readonly from: Position; readonly to: Position }[];
  readonly exits: readonly Position[];
}

const placeOf = ({ width }: Level, { row, column }: Position): number => row * width + column;

/** The cells of each column, top first. */
function columnsOf({ board }: Level): Position[][] {
  return board[0].map((_, column) => board.flatMap((cells, row) => (cells[column] === '_' ? [] : { row, column })));
}

/** Answers whether a wall lies between two neighbouring places. */
function wallsOf(level: Level): (first: number, second: number) => boolean {
  const keyOf = (first: number, second: number): number => Math.min(first, second) * 1024 + Math.max(first, second);
  const walls = new Set(level.walls.map(({ from, to }) => keyOf(placeOf(level, from), placeOf(level, to))));
  return (first, second) => walls.has(keyOf(first, second));
}

/** Cells on a loop of portals, which `parseLevel` refuses, are in no chute. */
export function chutesOf(level: Level): Flow['chutes'] {
  const { width } = level;
  const place = (at: Position): number => placeOf(level, at);
  const isWalled = wallsOf(level);
  const columns = columnsOf(level);
  const feeds = new Map(level.portals.map(({ from, to }) => [place(from), to]));
  const fed = new Set(level.portals.map(({ to }) => place(to)));
  const tops = columns.flatMap((cells) => cells.slice(0, 1));
  const sources = new Set((level.sources ?? tops).map(place).filter((at) => !fed.has(at)));
  for (const cells of columns) {
    for (let index = 1; index < cells.length; index++) {
      const [upper, lower] = [place(cells[index - 1]), place(cells[index])];
      let isOpen = level.rules.fallPastHoles || lower - upper === width;
      for (let at = upper; at < lower; at += width) isOpen &&= !isWalled(at, at + width);
      if (!isOpen || feeds.has(upper) || fed.has(lower) || sources.has(lower)) continue;
      feeds.set(upper, cells[index]);
      fed.add(lower);
    }
  }
  const firsts = columns.flat().filter((at) => !fed.has(place(at)));
  return firsts.map((first) => {
    const cells = [];
    for (let at: Position | undefined = first; at; at = feeds.get(place(at))) cells.push(at);
    return { cells, hasSource: sources.has(place(first)) };
  });
}

function slidesOf(level: Level, chutes: Flow['chutes']): Flow['slides'] {
  const { width, height, board } = level;
  const isWalled = wallsOf(level);
  const slides = [];
  for (let row = height - 1; row > 0; row--) {
    for (let column = 0; column < width; column++) {
      for (const side of [-1, 1]) {
        if (board[row][column] === '_' || (board[row - 1][column + side] ?? '_') === '_') continue;
        const end = row * width + column;
        const start = end - width + side;
        if ([end - width, end + side].some((corner) => !isWalled(start, corner) && !isWalled(corner, end)))
          slides.push({ from: { row: row - 1, column: column + side }, to: { row, column } });
      }
    }
  }
  // Only a portal can lead upward.
  if (level.portals.length === 0) return slides;
  const falls = chutes.flatMap(({ cells }) => cells.slice(1).map((to, index) => ({ from: cells[index], to })));
  const ways = [...falls, ...slides].map(({ from, to }) => [placeOf(level, from), placeOf(level, to)]);
  const groups = groupsOf(width * height, ways);
  return slides.filter(({ from, to }) => groups[placeOf(level, from)] !== groups[placeOf(level, to)]);
}

/** The one account of falling, sliding and leaving, shared by the engine and by whatever reasons about a level. */
export function flowOf(level: Level): Flow {
  requireParsed(level);
  const chutes = chutesOf(level);
  const starts = new Set(level.portals.map(({ from }) => placeOf(level, from)));
  const bottoms = columnsOf(level).flatMap((cells) => cells.slice(-1));
  return {
    chutes,
    slides: level.rules.diagonalSlide ? slidesOf(level, chutes) : [],
    exits: level.exits ?? bottoms.filter((at) => !starts.has(placeOf(level, at))),
  };
}
