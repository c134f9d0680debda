import { type Level, type Position, parseTile, type Tile } from '@gemfall/core';

export const NO_CELL = -1;

/** A level's drawing with its cells numbered in reading order. */
export class CellMap {
  readonly level: Level;
  readonly tiles: readonly Tile[];
  /** Every cell that is not a hole. */
  readonly cells: readonly number[];

  constructor(level: Level) {
    this.level = level;
    this.tiles = level.board.flat().map((text) => this.parse(text));
    this.cells = this.tiles.flatMap(({ kind }, cell) => (kind === 'hole' ? [] : [cell]));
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

  queue(column: number): Tile[] {
    return (this.level.refill.queues[column] ?? []).map((text) => this.parse(text));
  }

  /** The pieces of every queue. */
  queued(): Tile[] {
    return this.level.refill.queues.flatMap((_, column) => this.queue(column));
  }

  isLocked(cell: number): boolean {
    return Boolean(this.level.locks?.[Math.floor(cell / this.level.width)][cell % this.level.width]);
  }

  hasJelly(cell: number): boolean {
    return Boolean(this.level.jelly?.[Math.floor(cell / this.level.width)][cell % this.level.width]);
  }

  isFixed(cell: number): boolean {
    return this.tiles[cell].kind === 'crate' || this.tiles[cell].kind === 'stone' || this.isLocked(cell);
  }

  /** Whether the drawing has a gem or special here, locked or not. */
  hasGem(cell: number): boolean {
    const { kind } = this.tiles[cell];
    return kind === 'gem' || kind === 'special' || kind === 'random';
  }

  private parse(text: string): Tile {
    return parseTile(text, this.level.rules.effects) as Tile;
  }
}
