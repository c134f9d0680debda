import { GemfallError, quote } from '../error.js';
import type { BoardReader, ClearedPieces, RefillSource } from '../rules/plugin.js';
import { highestBit, lowestBit } from './bits.js';
import { drawForColumn } from './chance.js';
import { Flag, Head, Plane } from './layout.js';
import { GoalType, type Machine } from './machine.js';
import { colorAt, columnAt, kindAt } from './pieces.js';
import { scratch } from './scratch.js';
import { Slot } from './slots.js';

/** Progress is stored as a whole number, and pruning relies on a goal never moving away. */
function checkedGain(gain: number): number {
  if (Number.isInteger(gain) && gain >= 0) return gain;
  throw new GemfallError(
    'invalid-plugin',
    `a goal's gain function gave ${quote(gain)}; expected a whole number from 0`,
  );
}

/** Calls plugin code with views that hide the state's layout, reusing them so that nothing is allocated. */
export class PluginHost {
  readonly source: RefillSource | null;
  readonly memory: Int32Array;
  private readonly cleared: ClearedPieces & { round: number; count: number };
  private readonly board: BoardReader;
  private machine!: Machine;
  private state!: Int32Array;
  private column = 0;

  constructor(source: RefillSource | null, cellCount: number) {
    this.source = source;
    this.memory = Int32Array.from(source?.memory ?? []);
    this.board = {
      colorAt: (cell) => colorAt(this.state, this.wordOf(cell), this.bitOf(cell)),
      specialAt: (cell) =>
        this.machine.kindNames[kindAt(this.machine, this.state, this.wordOf(cell), this.bitOf(cell))],
    };
    const cells = new Int32Array(cellCount);
    this.cleared = {
      round: 0,
      count: 0,
      cells,
      colors: new Int8Array(cellCount),
      specialAt: (index) => this.board.specialAt(cells[index]),
    };
  }

  /** Copies the source's memory out of the state; `save` puts it back. */
  open(m: Machine, s: Int32Array): void {
    this.read(m, s);
    for (let word = 0; word < this.memory.length; word++) this.memory[word] = s[m.memoryAt + word];
  }

  save(m: Machine, s: Int32Array): void {
    for (let word = 0; word < this.memory.length; word++) s[m.memoryAt + word] = this.memory[word];
  }

  read(m: Machine, s: Int32Array): BoardReader {
    this.machine = m;
    this.state = s;
    return this.board;
  }

  /** Reports the cells in the Hit slot, which must still be on the board. Round 0 is the opening, which earns nothing. */
  reportCleared(m: Machine, s: Int32Array, columns: number, round: number): void {
    const { cleared } = this;
    let rows = 0;
    for (let rest = columns; rest !== 0; rest &= rest - 1) rows |= scratch[Slot.Hit + lowestBit(rest)];
    let count = 0;
    while (rows !== 0) {
      const y = highestBit(rows);
      rows ^= 1 << y;
      for (let rest = columns; rest !== 0; rest &= rest - 1) {
        const x = lowestBit(rest);
        if (((scratch[Slot.Hit + x] >> y) & 1) === 0) continue;
        cleared.cells[count] = (m.height - 1 - y) * m.width + x;
        cleared.colors[count++] = colorAt(s, columnAt(m, x), y);
      }
    }
    cleared.count = count;
    cleared.round = round;
    for (const { type, custom, at } of m.goals) {
      if (round === 0 || type !== GoalType.CustomGain || !custom || !('gain' in custom)) continue;
      s[at] = Math.max(0, s[at] - checkedGain(custom.gain(cleared)));
    }
    if (this.isFlowing(s)) this.source?.onCleared?.(this.memory, cleared);
  }

  /** The colour that enters column `x`, or -1. */
  nextColor(s: Int32Array, x: number): number {
    if (!this.source || !this.isFlowing(s)) return -1;
    this.column = x;
    const color = this.source.next(this.memory, x, this.draw);
    if (color === -1 || color === (color & 7)) return color;
    throw new GemfallError(
      'invalid-plugin',
      `a refill source gave ${quote(color)}; expected a colour from 0 to 7, or -1`,
    );
  }

  private readonly draw = (): number => {
    if (!this.source?.hidden)
      throw new GemfallError('invalid-plugin', 'a refill source that calls draw must set hidden: true');
    const cursor = this.state[columnAt(this.machine, this.column) + Plane.Cursor]++;
    return drawForColumn(this.machine.supply.palette, this.state[Head.Seed], this.column, cursor);
  };

  private isFlowing(s: Int32Array): boolean {
    return !this.source?.hidden || (s[Head.Flags] & Flag.NoChance) === 0;
  }

  private wordOf(cell: number): number {
    return columnAt(this.machine, cell % this.machine.width);
  }

  private bitOf(cell: number): number {
    return this.machine.height - 1 - Math.floor(cell / this.machine.width);
  }
}
