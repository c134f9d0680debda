import type { Setup } from '../compile/setup.js';
import type { Tables } from '../compile/tables.js';
import { scramble, streamWord } from '../engine/chance.js';
import type { PluginCalls } from '../engine/host.js';
import { Turn } from '../engine/scratch.js';
import { Flag, Head, Score } from '../engine/state.js';
import { Feature, Setting } from '../engine/tables.js';
import { levelFault } from '../level/fault.js';
import type { Level } from '../level/level.js';
import type { EngineMemory } from './engine-memory.js';
import { hostPlugins, refuseWithinPlugin } from './plugin-host.js';
import { blankTurn, type TurnFacts } from './turn-facts.js';

/** Deals the loaded drawing. The board depends only on a seed's low 32 bits, so other refills of it are seeds too. */
export function dealSeed(deal: (openingKey: number, refillKey: number) => boolean, seed: number): void {
  const opening = streamWord(seed | 0, 1);
  if (deal(opening, opening ^ scramble(Math.floor(seed / 2 ** 32) | 0))) return;
  const advice = 'give it more colours, fewer shapes or a lower maxCascades';
  throw levelFault('board', `on seed ${seed} the opening keeps making matches, past the limit on its work; ${advice}`);
}

/** A level on one build's memory. A state is loaded there, worked on by the engine, and stored back. */
export class LevelRunner implements Setup {
  readonly level: Level;
  readonly tables: Tables;
  supply: Int32Array;
  readonly isSeen: boolean;
  readonly memory: EngineMemory;
  /** The address of a state's first word, so that `state[Head.Flags - start]` is its flags. */
  readonly start: number;
  /** The part of the memory that a state fills. */
  readonly working: Int32Array;
  private readonly host: PluginCalls | null;

  constructor({ level, tables, supply, isSeen }: Setup, memory: EngineMemory) {
    this.level = level;
    this.tables = tables;
    this.supply = supply;
    this.isSeen = isSeen;
    this.memory = memory;
    this.start = tables.get(Setting.StateStart);
    this.working = memory.heap.subarray(this.start, Head.End + tables.get(Setting.StatePlanes) * memory.planeWords);
    this.host = tables.get(Setting.Features) & Feature.Plugins ? hostPlugins(tables, memory) : null;
  }

  load(state: Int32Array): void {
    const { memory } = this;
    refuseWithinPlugin();
    if (memory.tables !== this.tables) memory.loadTables(this.tables);
    if (memory.supply !== this.supply) memory.loadSupply(this.supply, this.isSeen);
    if (this.host !== null) memory.outside.plugins = this.host;
    this.working.set(state);
  }

  /** Loads the level as drawn, with its `?` cells blank. `put` is that of this memory's build. */
  draw(put: (cell: number, code: number) => void): void {
    this.load(new Int32Array(this.working.length));
    for (const [at, value] of this.tables.firstValues) this.memory.heap[at] = value;
    for (const [cell, code] of this.tables.drawing) put(cell, code);
  }

  hasFlag(state: Int32Array, flags: number): boolean {
    return (state[Head.Flags - this.start] & flags) !== 0;
  }

  isWon(state: Int32Array): boolean {
    return this.hasFlag(state, Flag.Won);
  }

  /** Copies what the last action, or the opening, did. */
  readTurn(into: TurnFacts = blankTurn()): TurnFacts {
    const { heap } = this.memory;
    into.rounds = heap[Turn.Rounds];
    into.cleared = heap[Turn.Cleared];
    into.capped = heap[Turn.Capped] !== 0;
    into.shuffled = heap[Turn.Shuffled] !== 0;
    into.footprint = heap[Turn.Footprint];
    return into;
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
