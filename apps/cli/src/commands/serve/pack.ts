// Levels that are played side by side, with observations and actions of one size.
import type { Level } from '@gemfall/core';
import { createKernel, type Kernel, type State, type StateObserver } from '@gemfall/core/kernel';

const DIRECTIONS = 5;

/** Where many games' numbers go, one game after another. */
export interface Sheets {
  readonly observations: Uint8ClampedArray;
  readonly masks: Uint8Array;
}

export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly string[];
}

/** One level of a pack. Its board lies at the top left of the pack's, and the rest is holes. */
export class PackedLevel {
  readonly level: Level;
  readonly kernel: Kernel;
  readonly observer: StateObserver;
  private readonly moves: Int32Array;
  private readonly values: Float32Array;
  private readonly mask: Uint8Array;
  private shape: Shape;
  private layerPlaces: readonly number[] = [];

  constructor(level: Level) {
    this.level = level;
    this.kernel = createKernel(level);
    this.observer = this.kernel.createObserver();
    this.moves = this.kernel.createMoveList();
    this.values = new Float32Array(this.observer.size);
    this.mask = new Uint8Array(this.observer.actions);
    this.shape = { ...level, layers: [] };
  }

  padTo(shape: Shape): void {
    this.shape = shape;
    this.layerPlaces = this.observer.layers.map((name) => shape.layers.indexOf(name));
  }

  /** None once the game is over. */
  legalMoves(state: State): Int32Array {
    const isOver = this.kernel.isWon(state) || this.kernel.movesLeft(state) <= 0;
    return this.moves.subarray(0, isOver ? 0 : this.kernel.listMoves(state, this.moves));
  }

  actionOf(move: number): number {
    const { width, height } = this.level;
    const own = this.observer.actionOf(move);
    const line = Math.floor(own / width);
    return (Math.floor(line / height) * this.shape.height + (line % height)) * this.shape.width + (own % width);
  }

  /** Writes a state as game `index` of the sheets, which start as zeros, and returns its extras. */
  observe(state: State, sheets: Sheets, index: number): number[] {
    const { width, height, layers } = this.shape;
    const [area, start] = [width * height, index * width * height * layers.length];
    this.observer.observe(state, this.values);
    this.observer.legalMask(state, this.mask);
    const holes = start + layers.indexOf('hole') * area;
    sheets.observations.fill(1, holes, holes + area);
    for (const [layer, place] of this.layerPlaces.entries())
      this.copyLayer(this.values, layer, sheets.observations, start + place * area);
    for (let direction = 0; direction < DIRECTIONS; direction++)
      this.copyLayer(this.mask, direction, sheets.masks, (index * DIRECTIONS + direction) * area);
    return [...this.values.subarray(this.observer.size - this.observer.extras.length)];
  }

  private copyLayer(
    from: Float32Array | Uint8Array,
    layer: number,
    into: Uint8ClampedArray | Uint8Array,
    start: number,
  ): void {
    const { width, height } = this.level;
    const first = layer * width * height;
    const rowsAtOnce = width === this.shape.width ? height : 1;
    for (let row = 0; row < height; row += rowsAtOnce)
      into.set(from.subarray(first + row * width, first + (row + rowsAtOnce) * width), start + row * this.shape.width);
  }
}

export class Pack implements Shape {
  readonly levels: readonly PackedLevel[];
  readonly width: number;
  readonly height: number;
  readonly layers: readonly string[];
  readonly extras: readonly string[];
  readonly actions: number;

  /** `least` makes room for levels that are not among these, such as those that an agent will meet later. */
  constructor(levels: readonly Level[], least: Partial<Shape>) {
    this.levels = levels.map((level) => new PackedLevel(level));
    const observers = this.levels.map(({ observer }) => observer);
    this.width = Math.max(least.width ?? 0, ...levels.map(({ width }) => width));
    this.height = Math.max(least.height ?? 0, ...levels.map(({ height }) => height));
    this.layers = [...new Set([...(least.layers ?? []), ...observers.flatMap(({ layers }) => layers)])];
    const goals = Math.max(...levels.map(({ goals }) => goals.length));
    this.extras = ['movesLeft', 'score', ...Array.from({ length: goals }, (_, goal) => `goal:${goal}`)];
    this.actions = DIRECTIONS * this.width * this.height;
    for (const level of this.levels) level.padTo(this);
  }

  createSheets(games: number): Sheets {
    const size = this.layers.length * this.width * this.height;
    return { observations: new Uint8ClampedArray(games * size), masks: new Uint8Array(games * this.actions) };
  }
}
