import { COLORS } from '@gemfall/core';
import type { CellMap } from '../../check/cell-map.js';
import type { Symmetry } from '../request.js';

const NO_COLOR = -1;
const BLANK = -2;

/** A cell and its images under a symmetry. */
function orbitOf({ level: { width, height } }: CellMap, cell: number, symmetry: Symmetry | undefined): number[] {
  const mirrored = cell - 2 * (cell % width) + width - 1;
  const [flipped, rotated] = [mirrored, cell].map((other) => width * height - 1 - other);
  const images = { mirror: [mirrored], flip: [flipped], rotate: [rotated], both: [mirrored, flipped, rotated] };
  return [...new Set([cell, ...(symmetry ? images[symmetry] : [])])];
}

/** A partly coloured board that never holds a run, and whose steps can be taken back. */
export class Coloring {
  /** The `?` cells. */
  readonly blanks: readonly number[];
  /** The colours that a `?` may take. */
  readonly palette: readonly number[];
  private readonly map: CellMap;
  private readonly colors: number[];
  private readonly orbits: number[][];
  /** For each cell, the cells to its left, right, top and bottom that could share a run with it, nearest first. */
  private readonly arms: number[][][];
  /** For each cell, the other three of each 2x2 that it is in, where those make a propeller. */
  private readonly squares: number[][][];
  private readonly trail: number[] = [];

  constructor(map: CellMap, symmetry: Symmetry | undefined) {
    this.map = map;
    this.palette = COLORS.flatMap((_, color) => (map.level.colors[color] > 0 ? [color] : []));
    this.blanks = map.cells.filter((cell) => map.tiles[cell].kind === 'random');
    this.colors = map.tiles.map((tile) => {
      if (tile.kind === 'random') return BLANK;
      return 'color' in tile && tile.color ? COLORS.indexOf(tile.color) : NO_COLOR;
    });
    this.orbits = map.tiles.map((_, cell) =>
      orbitOf(map, cell, symmetry).filter((image) => this.colors[image] !== NO_COLOR),
    );
    const arm = (cell: number, right: number, down: number): number[] =>
      Array.from({ length: map.level.rules.minRun - 1 }, (_, far) =>
        map.step(cell, right * (far + 1), down * (far + 1)),
      );
    this.arms = map.tiles.map((_, cell) => [arm(cell, -1, 0), arm(cell, 1, 0), arm(cell, 0, -1), arm(cell, 0, 1)]);
    const { shapes, effects } = map.level.rules;
    // Other pictures are left to the final check, since avoiding them here would change what stored seeds generate.
    const hasSquares = Object.values(shapes).some(
      ({ cells, reward }) => cells?.join() === '##,##' && effects[reward ?? '']?.area.seeks,
    );
    const corners = hasSquares ? [-1, 1].flatMap((right) => [-1, 1].map((down) => [right, down])) : [];
    this.squares = map.tiles.map((_, cell) =>
      corners.map(([right, down]) => [map.step(cell, right, 0), map.step(cell, 0, down), map.step(cell, right, down)]),
    );
  }

  /** A point to come back to with `undoTo`. */
  get mark(): number {
    return this.trail.length;
  }

  isBlank(cell: number): boolean {
    return this.colors[cell] === BLANK;
  }

  /** The colours that a cell could be given: its own, if it has one. */
  choicesFor(cell: number): readonly number[] {
    const settled = this.orbits[cell].find((image) => !this.isBlank(image));
    return settled === undefined ? this.palette : [this.colors[settled]];
  }

  /** Colours these cells and their images, or changes nothing and returns false if a constraint would break. */
  paint(cells: readonly number[], color: number): boolean {
    const { mark } = this;
    const isAllowed = cells.every((cell) => this.orbits[cell].every((image) => this.paintOne(image, color)));
    if (!isAllowed) this.undoTo(mark);
    return isAllowed;
  }

  undoTo(mark: number): void {
    while (this.trail.length > mark) this.colors[this.trail.pop() as number] = BLANK;
  }

  /** The level's board with its `?` cells replaced. Every one must have been coloured. */
  board(symbols: readonly string[]): string[][] {
    const { board, width } = this.map.level;
    return board.map((texts, row) =>
      texts.map((text, column) => text.replace('?', () => symbols[this.colors[row * width + column]])),
    );
  }

  private paintOne(cell: number, color: number): boolean {
    if (!this.isBlank(cell)) return this.colors[cell] === color;
    if (this.makesRun(cell, color)) return false;
    this.colors[cell] = color;
    this.trail.push(cell);
    // Looking ahead: a neighbour left with no colour would otherwise be found only rows later.
    return this.arms[cell].every((arm) =>
      arm.every((near) => !this.isBlank(near) || this.palette.some((other) => !this.makesRun(near, other))),
    );
  }

  private makesRun(cell: number, color: number): boolean {
    const [left, right, up, down] = this.arms[cell];
    const longest = Math.max(
      this.reach(left, color) + this.reach(right, color),
      this.reach(up, color) + this.reach(down, color),
    );
    return (
      longest >= left.length ||
      this.squares[cell].some((others) => others.every((other) => this.colors[other] === color))
    );
  }

  private reach(arm: readonly number[], color: number): number {
    let length = 0;
    while (length < arm.length && this.colors[arm[length]] === color) length++;
    return length;
  }
}
