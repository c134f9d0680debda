import { positionOf } from '../compile/cells.js';
import type { Tables } from '../compile/tables.js';
import { drawForColumn } from '../engine/chance.js';
import { outside, type PluginCalls } from '../engine/host.js';
import { heap, lowestBit, PLANE_WORDS } from '../engine/lanes.js';
import { Size, Turn, Work } from '../engine/scratch.js';
import { Cell, Head, Plane } from '../engine/state.js';
import { Setting, Supply } from '../engine/tables.js';
import type { Position } from '../level/position.js';

/** The memory of one build of the engine. All of a thread's games share it, since a call ends before another starts. */
export class EngineMemory {
  readonly heap: Int32Array;
  readonly planeWords: number;
  readonly drawForColumn: (x: number) => number;
  /** Where that build sends its calls to plugin code. */
  readonly outside: { plugins: PluginCalls | null };
  /** Whoever last wrote the tables, the supply, the weights and the packer's fields. */
  tables: Tables | null = null;
  supply: Int32Array | null = null;
  appraiser: object | null = null;
  packer: object | null = null;
  private readonly supplies: (Int32Array | null)[] = [null, null];
  /** The planes, an entry for each column. */
  readonly columns: Int32Array | Uint16Array;
  readonly stride: number;

  constructor(
    words: Int32Array,
    planeWords: number,
    isNarrow: boolean,
    draw: (x: number) => number,
    calls: { plugins: PluginCalls | null },
  ) {
    this.heap = words;
    this.planeWords = planeWords;
    this.drawForColumn = draw;
    this.outside = calls;
    this.stride = isNarrow ? 2 * planeWords : planeWords;
    this.columns = new (isNarrow ? Uint16Array : Int32Array)(words.buffer as ArrayBuffer, 4 * Head.End);
  }

  loadTables(tables: Tables): void {
    this.tables = tables;
    this.heap.fill(0, Head.End, Head.End + Plane.Limit * this.planeWords);
    this.heap.fill(0, Turn.Rounds, Work.Cells).fill(-1, Work.Grid, Work.Grid + Size.Grid);
    this.heap.set(tables.words);
    this.heap.set(tables.records, Setting.Records);
    for (const [plane, columns] of tables.planes) this.columns.set(columns, plane * this.stride);
    this.supply = null;
  }

  /** A bot turns from the real supply to the one it sees and back at every move, so each has a place of its own. */
  loadSupply(supply: Int32Array, isSeen: boolean): void {
    const at = isSeen ? Supply.Seen : Supply.Real;
    if (this.supplies[Number(isSeen)] !== supply) this.heap.set(supply, at);
    this.supplies[Number(isSeen)] = this.supply = supply;
    this.heap[Turn.Supply] = at;
  }

  column(plane: number, x: number): number {
    return this.columns[plane * this.stride + x];
  }

  has(plane: number, cell: number): boolean {
    return ((this.column(plane, cell >> Cell.ColumnShift) >> (cell & Cell.RowMask)) & 1) !== 0;
  }

  /** The binary number that some planes hold for a cell. */
  numberAt(first: number, planes: number, cell: number): number {
    let value = 0;
    for (let bit = 0; bit < planes; bit++) if (this.has(first + bit, cell)) value |= 1 << bit;
    return value;
  }

  /** A column at a time, from the top. */
  cellsIn(plane: number): Position[] {
    const cells = [];
    for (let x = 0; x < this.heap[Setting.Width]; x++) {
      for (let rest = this.column(plane, x); rest !== 0; rest &= rest - 1)
        cells.push(positionOf(x * Cell.Right + lowestBit(rest)));
    }
    return cells;
  }
}

export const scriptMemory: EngineMemory = new EngineMemory(heap, PLANE_WORDS, false, drawForColumn, outside);
