import type { Tables } from '../compile/tables.js';
import type { PluginCalls } from '../engine/host.js';
import { Work } from '../engine/scratch.js';
import { Cell, Flag, Head, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import { GemfallError, quote } from '../error.js';
import type { BoardReader, ClearedPieces, RefillSource } from '../rules/plugin.js';
import type { Bench } from './bench.js';

/** Up to this many, a loop copies faster than a call. */
const FEW_WORDS = 32;

const pluginFault = (cause: string): GemfallError => new GemfallError('invalid-plugin', cause);

/** Whether plugin code is running. It would spoil the move in hand by starting another. */
const plugin = { isRunning: false };

export function refuseWithinPlugin(): void {
  if (plugin.isRunning) throw pluginFault('plugin code cannot use a game or kernel during a move');
}

/** Calls plugin code with views that hide the state's layout, reusing them so that nothing is allocated. */
export class PluginHost implements PluginCalls {
  private readonly tables: Tables;
  private readonly bench: Bench;
  private readonly source: RefillSource | null;
  /** A copy of the source's words, so that a plugin that looks at its `buffer` finds nothing else there. */
  private readonly memory: Int32Array;
  private readonly cleared: ClearedPieces & { round: number; count: number };
  private readonly board: BoardReader;
  private column = 0;

  constructor(tables: Tables, bench: Bench) {
    const width = tables.get(Setting.Width);
    const size = width * tables.get(Setting.Height);
    const cellOf = (index: number): number => (index % width) * Cell.Right + Math.floor(index / width);
    const cells = new Int32Array(size);
    this.tables = tables;
    this.bench = bench;
    this.source = tables.source;
    this.memory = new Int32Array(tables.source?.memory.length ?? 0);
    this.board = {
      colorAt: (index) =>
        bench.has(Plane.Colored, cellOf(index)) ? bench.numberAt(Plane.Color0, 3, cellOf(index)) : -1,
      specialAt: (index) =>
        bench.has(Plane.Special, cellOf(index))
          ? tables.kinds[bench.numberAt(Plane.Kind0, tables.get(Setting.KindPlanes), cellOf(index))]
          : null,
    };
    const specialAt = (index: number): string | null => this.board.specialAt(cells[index]);
    this.cleared = { round: 0, count: 0, cells, colors: new Int8Array(size), specialAt };
  }

  /** Round 0 is the opening, which earns nothing. */
  pluginCleared(round: number, count: number): void {
    const { cleared } = this;
    const { heap } = this.bench;
    const { goals } = this.tables;
    cleared.round = round;
    cleared.count = count;
    for (let index = 0; index < count; index++) {
      cleared.cells[index] = heap[Work.Cells + index];
      cleared.colors[index] = heap[Work.Colors + index];
    }
    this.enter();
    try {
      for (let goal = 0; round > 0 && goal < goals.length; goal++) {
        const { at, custom } = goals[goal];
        if (!custom || !('gain' in custom)) continue;
        const gain = custom.gain(cleared);
        // Progress is stored as a whole number, and pruning relies on a goal never moving away.
        if (!Number.isInteger(gain) || gain < 0)
          throw pluginFault(`a goal's gain function gave ${quote(gain)}; expected a whole number from 0`);
        heap[at] = Math.max(0, heap[at] - gain);
      }
      if (this.isFlowing()) this.source?.onCleared?.(this.memory, cleared);
    } finally {
      this.leave();
    }
  }

  pluginColor(x: number): number {
    if (!this.source || !this.isFlowing()) return -1;
    this.column = x;
    this.enter();
    try {
      const color = this.source.next(this.memory, x, this.draw);
      if (color === -1 || color === (color & 7)) return color;
      throw pluginFault(`a refill source gave ${quote(color)}; expected a colour from 0 to 7, or -1`);
    } finally {
      this.leave();
    }
  }

  pluginGoalLeft(goal: number): number {
    const { custom } = this.tables.goals[goal];
    this.enter();
    try {
      const left = custom && 'left' in custom ? custom.left(this.board) : 0;
      // Anything but a number would compare as nothing left, and win the game.
      if (typeof left === 'number' && !Number.isNaN(left)) return Math.max(0, left);
      throw pluginFault(`a goal's left function gave ${quote(left)}; expected a number`);
    } finally {
      this.leave();
    }
  }

  private enter(): void {
    const { memory, bench, tables } = this;
    plugin.isRunning = true;
    if (memory.length > FEW_WORDS) memory.set(bench.heap.subarray(tables.memoryAt, tables.memoryAt + memory.length));
    else for (let word = 0; word < memory.length; word++) memory[word] = bench.heap[tables.memoryAt + word];
  }

  private leave(): void {
    const { memory, bench, tables } = this;
    plugin.isRunning = false;
    if (memory.length > FEW_WORDS) bench.heap.set(memory, tables.memoryAt);
    else for (let word = 0; word < memory.length; word++) bench.heap[tables.memoryAt + word] = memory[word];
  }

  private readonly draw = (): number => {
    if (!this.source?.hidden) throw pluginFault('a refill source that calls draw must set hidden: true');
    return this.bench.drawForColumn(this.column);
  };

  private isFlowing(): boolean {
    return !this.source?.hidden || (this.bench.heap[Head.Flags] & Flag.NoChance) === 0;
  }
}
