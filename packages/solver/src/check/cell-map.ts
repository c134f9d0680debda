import { coversOf, type Layered, type Level, type Position, parseTile, type Tile } from '@gemfall/core';

export const NO_CELL = -1;

/** A level's drawing with its cells numbered in reading order. */
export class CellMap {
  readonly level: Level;
  readonly tiles: readonly Tile[];
  /** Every cell that is not a hole. */
  readonly cells: readonly number[];
  readonly covers: readonly (Layered | null)[];
  private readonly walls: ReadonlySet<string>;

  constructor(level: Level) {
    this.level = level;
    this.tiles = level.board.flat().map((text) => this.parse(text));
    this.cells = this.tiles.flatMap(({ kind }, cell) => (kind === 'hole' ? [] : [cell]));
    this.covers = coversOf(level).flat();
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

  queue(column: number): Tile[] {
    return (this.level.refill.queues[column] ?? []).map((text) => this.parse(text));
  }

  layersAt(layer: 'jelly' | 'paint', cell: number): number {
    const { row, column } = this.positionOf(cell);
    return this.level[layer]?.[row][column] ?? 0;
  }

  /** The layers of one blocker or cover that the drawing has on a cell. */
  layersOf(name: string, cell: number): number {
    const [cover, tile] = [this.covers[cell], this.tiles[cell]];
    if (cover?.name === name) return cover.layers;
    return tile.kind === 'blocker' && tile.blocker === name ? tile.layers : 0;
  }

  /** Whether the drawing has a gem or special here, covered or not. */
  hasGem(cell: number): boolean {
    const { kind } = this.tiles[cell];
    return kind === 'gem' || kind === 'special' || kind === 'random';
  }

  parse(text: string): Tile {
    return parseTile(text, this.level.rules.effects, this.level.rules.blockers) as Tile;
  }
}
