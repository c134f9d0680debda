import type { Setup } from '../compile/setup.js';
import type { Tables } from '../compile/tables.js';
import { scramble, streamWord } from '../engine/chance.js';
import type { PluginCalls } from '../engine/host.js';
import { Head, Score } from '../engine/state.js';
import { Feature, Setting } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import type { Bench } from './bench.js';
import { hostPlugins, refuseWithinPlugin } from './plugin-host.js';

/** The opening board depends only on a seed's low 32 bits, so other refills of one board are seeds too. */
export function keysOf(seed: number): [opening: number, refill: number] {
  const opening = streamWord(seed | 0, 1);
  return [opening, opening ^ scramble(Math.floor(seed / 2 ** 32) | 0)];
}

/** A level on one build's bench. A state is loaded there, worked on by the engine, and stored back. */
export class Machine implements Setup {
  readonly level: Level;
  readonly tables: Tables;
  supply: Int32Array;
  readonly isSeen: boolean;
  readonly bench: Bench;
  /** The address of a state's first word, so that `state[Head.Flags - start]` is its flags. */
  readonly start: number;
  /** The part of the bench that a state fills. */
  readonly working: Int32Array;
  private readonly host: PluginCalls | null;

  constructor({ level, tables, supply, isSeen }: Setup, bench: Bench) {
    this.level = level;
    this.tables = tables;
    this.supply = supply;
    this.isSeen = isSeen;
    this.bench = bench;
    this.start = tables.get(Setting.StateStart);
    this.working = bench.heap.subarray(this.start, Head.End + tables.get(Setting.StatePlanes) * bench.planeWords);
    this.host = tables.get(Setting.Features) & Feature.Plugins ? hostPlugins(tables, bench) : null;
  }

  load(state: Int32Array): void {
    const { bench } = this;
    refuseWithinPlugin();
    if (bench.tables !== this.tables) bench.loadTables(this.tables);
    if (bench.supply !== this.supply) bench.loadSupply(this.supply, this.isSeen);
    if (this.host !== null) bench.outside.plugins = this.host;
    this.working.set(state);
  }

  /** Loads the level as drawn, with its `?` cells blank. `put` is that of this bench's build. */
  draw(put: (cell: number, code: number) => void): void {
    this.load(new Int32Array(this.working.length));
    for (const [at, value] of this.tables.firstValues) this.bench.heap[at] = value;
    for (const [cell, code] of this.tables.drawing) put(cell, code);
  }

  hasFlag(state: Int32Array, flags: number): boolean {
    return (state[Head.Flags - this.start] & flags) !== 0;
  }

  score(state: Int32Array): number {
    const high = state[Head.ScoreHigh - this.start];
    const low = state[Head.ScoreLow - this.start];
    return high === 0 ? low : high * Score.Base + low;
  }

  /** Infinity when there is no limit. */
  movesLeft(state: Int32Array): number {
    const moves = state[Head.MovesLeft - this.start];
    return moves < 0 ? Number.POSITIVE_INFINITY : moves;
  }
}
