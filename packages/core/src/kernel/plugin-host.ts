import type { Tables } from '../compile/tables.js';
import type { PluginCalls } from '../engine/host.js';
import { Work } from '../engine/scratch.js';
import { Cell, Flag, Head, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import { GemfallError, quote } from '../error.js';
import type { BoardReader } from '../rules/plugin.js';
import type { EngineMemory } from './engine-memory.js';

/** Up to this many, a loop copies faster than a call. */
const FEW_WORDS = 32;

function copyWords(from: Int32Array, to: Int32Array): void {
  if (from.length > FEW_WORDS) to.set(from);
  else for (let index = 0; index < from.length; index++) to[index] = from[index];
}

const pluginFault = (cause: string): GemfallError => new GemfallError('invalid-plugin', cause);

/** Whether plugin code is running. It would spoil the move in hand by starting another. */
let isPluginRunning = false;

export function refuseWithinPlugin(): void {
  if (isPluginRunning) throw pluginFault('plugin code cannot use a game or kernel during a move');
}

/** Calls plugin code with views that hide the state's layout, reusing them so that nothing is allocated. */
export function hostPlugins(tables: Tables, engineMemory: EngineMemory): PluginCalls {
  const { source, memoryAt, goals } = tables;
  const { heap } = engineMemory;
  const width = tables.get(Setting.Width);
  const size = width * tables.get(Setting.Height);
  const cellOf = (index: number): number => (index % width) * Cell.Right + Math.floor(index / width);
  const board: BoardReader = {
    colorAt: (index) =>
      engineMemory.has(Plane.Colored, cellOf(index)) ? engineMemory.numberAt(Plane.Color0, 3, cellOf(index)) : -1,
    specialAt: (index) =>
      engineMemory.has(Plane.Special, cellOf(index))
        ? tables.kinds[engineMemory.numberAt(Plane.Kind0, tables.get(Setting.KindPlanes), cellOf(index))]
        : null,
  };
  const cleared = {
    round: 0,
    count: 0,
    cells: new Int32Array(size),
    colors: new Int8Array(size),
    specialAt: (index: number): string | null => board.specialAt(cleared.cells[index]),
  };
  const kept = heap.subarray(memoryAt, memoryAt + (source?.memory.length ?? 0));
  // A copy, so that a plugin that looks at its `buffer` finds nothing else there.
  const memory = kept.slice();
  let column = 0;

  const isFlowing = (): boolean => !source?.hidden || (heap[Head.Flags] & Flag.NoChance) === 0;

  function draw(): number {
    if (!source?.hidden) throw pluginFault('a refill source that calls draw must set hidden: true');
    return engineMemory.drawForColumn(column);
  }

  const guarded =
    <Result>(call: (first: number, second: number) => Result) =>
    (first: number, second = 0): Result => {
      isPluginRunning = true;
      copyWords(kept, memory);
      try {
        return call(first, second);
      } finally {
        isPluginRunning = false;
        copyWords(memory, kept);
      }
    };

  return {
    // Round 0 is the opening, which earns nothing.
    pluginCleared: guarded((round, count) => {
      cleared.round = round;
      cleared.count = count;
      for (let index = 0; index < count; index++) {
        cleared.cells[index] = heap[Work.Cells + index];
        cleared.colors[index] = heap[Work.Colors + index];
      }
      for (const { at, custom } of goals) {
        if (round === 0 || !custom || !('gain' in custom)) continue;
        const gain = custom.gain(cleared);
        // Progress is stored as a whole number, and pruning relies on a goal never moving away.
        if (!Number.isInteger(gain) || gain < 0)
          throw pluginFault(`a goal's gain function gave ${quote(gain)}; expected a whole number from 0`);
        heap[at] = Math.max(0, heap[at] - gain);
      }
      if (isFlowing()) source?.onCleared?.(memory, cleared);
    }),
    pluginColor: guarded((x) => {
      column = x;
      const color = source && isFlowing() ? source.next(memory, x, draw) : -1;
      if (color === -1 || color === (color & 7)) return color;
      throw pluginFault(`a refill source gave ${quote(color)}; expected a colour from 0 to 7, or -1`);
    }),
    pluginGoalLeft: guarded((goal) => {
      const { custom } = goals[goal];
      const left = custom && 'left' in custom ? custom.left(board) : 0;
      // Anything but a number would compare as nothing left, and win the game.
      if (typeof left === 'number' && !Number.isNaN(left)) return Math.max(0, left);
      throw pluginFault(`a goal's left function gave ${quote(left)}; expected a number`);
    }),
  };
}
