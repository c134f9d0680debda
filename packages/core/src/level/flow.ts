// Where pieces can go.

import { loopsOf } from './flow-loops.js';
import { isCell } from './grid.js';
import type { Level } from './level.js';
import type { Position } from './position.js';
import { requireParsed } from './require-parsed.js';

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

/** A number for each place, which grows by one down a column. */
const cellOf = ({ row, column }: Position): number => column * 32 + row;

/** The cells of each column, top first. */
function columnsOf({ board }: Level): Position[][] {
  return board[0].map((_, column) => board.flatMap((cells, row) => (cells[column] === '_' ? [] : { row, column })));
}

function wallsOf({ walls }: Level): (first: number, second: number) => boolean {
  // The sum of two neighbours names the line between them.
  const lines = new Set(walls.map(({ from, to }) => cellOf(from) + cellOf(to)));
  return (first, second) => lines.has(first + second);
}

/** Cells on a loop of portals, which `parseLevel` refuses, are in no chute. */
export function chutesOf(level: Level): Flow['chutes'] {
  const isWalled = wallsOf(level);
  const columns = columnsOf(level);
  const feeds = new Map(level.portals.map(({ from, to }) => [cellOf(from), to]));
  const fed = new Set(level.portals.map(({ to }) => cellOf(to)));
  const tops = columns.flatMap((cells) => cells.slice(0, 1));
  const sources = new Set((level.sources ?? tops).map(cellOf).filter((cell) => !fed.has(cell)));
  for (const cells of columns) {
    for (let index = 1; index < cells.length; index++) {
      const upper = cellOf(cells[index - 1]);
      const lower = cellOf(cells[index]);
      let isOpen = level.rules.fallPastHoles || lower - upper === 1;
      for (let cell = upper; cell < lower; cell++) isOpen &&= !isWalled(cell, cell + 1);
      if (!isOpen || feeds.has(upper) || fed.has(lower) || sources.has(lower)) continue;
      feeds.set(upper, cells[index]);
      fed.add(lower);
    }
  }
  const firsts = columns.flat().filter((at) => !fed.has(cellOf(at)));
  return firsts.map((first) => {
    const cells = [];
    for (let at: Position | undefined = first; at; at = feeds.get(cellOf(at))) cells.push(at);
    return { cells, hasSource: sources.has(cellOf(first)) };
  });
}

function slidesOf(level: Level, chutes: Flow['chutes']): Flow['slides'] {
  const { width, height, board } = level;
  const isWalled = wallsOf(level);
  const slides = [];
  for (let row = height - 1; row > 0; row--) {
    for (let column = 0; column < width; column++) {
      for (const side of [-1, 1]) {
        const from = { row: row - 1, column: column + side };
        const to = { row, column };
        const isOpen = (corner: number): boolean => !isWalled(cellOf(from), corner) && !isWalled(cellOf(to), corner);
        if (isCell(board, from) && isCell(board, to) && (isOpen(cellOf(from) + 1) || isOpen(cellOf(to) - 1)))
          slides.push({ from, to });
      }
    }
  }
  // Only a portal can lead upward.
  if (level.portals.length === 0) return slides;
  const falls = chutes.flatMap(({ cells }) => cells.slice(1).map((to, index) => ({ from: cells[index], to })));
  const loops = loopsOf([...falls, ...slides].map(({ from, to }) => [cellOf(from), cellOf(to)]));
  return slides.filter(({ from, to }) => loops[cellOf(from)] !== loops[cellOf(to)]);
}

export function flowOfParsed(level: Level): Flow {
  const chutes = chutesOf(level);
  const starts = new Set(level.portals.map(({ from }) => cellOf(from)));
  const bottoms = columnsOf(level).flatMap((cells) => cells.slice(-1));
  return {
    chutes,
    slides: level.rules.diagonalSlide ? slidesOf(level, chutes) : [],
    exits: level.exits ?? bottoms.filter((at) => !starts.has(cellOf(at))),
  };
}

/** The one account of falling, sliding and leaving, shared by the engine and by whatever reasons about a level. */
export function flowOf(level: Level): Flow {
  requireParsed(level);
  return flowOfParsed(level);
}
