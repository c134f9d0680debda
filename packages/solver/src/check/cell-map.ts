import { type Level, type Position, parseThing, type Thing, type Tile, tilesOf } from '@gemfall/core';
import { type Drawn, drawnObstacles } from './drawn.js';

export const NO_CELL = -1;

/** A level's drawing with its cells numbered in reading order. */
export class CellMap {
  readonly level: Level;
  readonly tiles: readonly Tile[];
  /** Every cell that is not a hole. */
  readonly cells: readonly number[];
  readonly obstacles: readonly Drawn[];
  /** The covers on each cell, from the bottom up. */
  readonly covers: readonly (readonly Drawn[])[];
  private readonly walls: ReadonlySet<string>;

  constructor(level: Level) {
    this.level = level;
    this.tiles = tilesOf(level).flat();
    this.cells = this.tiles.flatMap(({ kind }, cell) => (kind === 'hole' ? [] : [cell]));
    this.obstacles = drawnObstacles(level, this.tiles);
    const covers = this.tiles.map((): Drawn[] => []);
    for (const drawn of this.obstacles)
      if (drawn.row.place === 'cover') for (const cell of drawn.cells) covers[cell].push(drawn);
    this.covers = covers;
    this.walls = new Set(level.walls.map(({ from, to }) => `${this.cellOf(from)} ${this.cellOf(to)}`));
  }

  cellOf({ row, column }: Position): number {
    return row * this.level.width + column;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.level.width), column: cell % this.level.width };
  }

  /** NO_CELL for a hole or a place off the board. */
  cellAt(row: number, column: number): number {
    const { width, height } = this.level;
    if (row < 0 || row >= height || column < 0 || column >= width) return NO_CELL;
    return this.tiles[row * width + column].kind === 'hole' ? NO_CELL : row * width + column;
  }

  step(cell: number, right: number, down: number): number {
    const { width } = this.level;
    return this.cellAt(Math.floor(cell / width) + down, (cell % width) + right);
  }

  neighbours(cell: number): number[] {
    const around = [this.step(cell, 0, -1), this.step(cell, -1, 0), this.step(cell, 1, 0), this.step(cell, 0, 1)];
    return around.filter((other) => other !== NO_CELL);
  }

  /** The cells within so many columns and rows of any of these; with no distance, all. */
  cellsWithin(origins: readonly number[], distance = Number.POSITIVE_INFINITY): number[] {
    const positions = origins.map((origin) => this.positionOf(origin));
    return this.cells.filter((cell) => {
      const { row, column } = this.positionOf(cell);
      return positions.some((at) => Math.max(Math.abs(at.row - row), Math.abs(at.column - column)) <= distance);
    });
  }

  isWalled(first: number, second: number): boolean {
    return this.walls.has(`${first} ${second}`) || this.walls.has(`${second} ${first}`);
  }

  /** A column's cells from the top, without its holes. */
  column(column: number): number[] {
    return this.level.board.map((_, row) => this.cellAt(row, column)).filter((cell) => cell !== NO_CELL);
  }

  /** The length of the longer line through `cell` whose other cells all pass the test. */
  lineThrough(cell: number, passes: (other: number) => boolean): number {
    const arm = (right: number, down: number): number => {
      let length = 0;
      for (let at = this.step(cell, right, down); at !== NO_CELL && passes(at); at = this.step(at, right, down))
        length++;
      return length;
    };
    return 1 + Math.max(arm(-1, 0) + arm(1, 0), arm(0, -1) + arm(0, 1));
  }

  queue(column: number): Thing[] {
    return (this.level.refill.queues[column] ?? []).map((text) => this.parse(text));
  }

  layersAt(layer: 'jelly' | 'paint', cell: number): number {
    const { row, column } = this.positionOf(cell);
    return this.level[layer]?.[row][column] ?? 0;
  }

  /** The layers of one blocker or cover that the drawing has on a cell. */
  layersOf(name: string, cell: number): number {
    return this.drawnAs(name).find(({ cells }) => cells.includes(cell))?.layers ?? 0;
  }

  drawnAs(name: string): Drawn[] {
    return this.obstacles.filter((drawn) => drawn.name === name);
  }

  /** Whether the drawing has a gem or special here, covered or not. */
  hasGem(cell: number): boolean {
    const { kind } = this.tiles[cell];
    return kind === 'gem' || kind === 'special' || kind === 'random';
  }

  parse(text: string): Thing {
    return parseThing(text, this.level.rules.effects, this.level.rules.blockers) as Thing;
  }
}
