import type { Abilities } from '../../compile/abilities.js';
import { queueIn } from '../../compile/supply.js';
import { bitsToHold } from '../../compile/tables.js';
import { Work } from '../../engine/scratch.js';
import { Head, Plane } from '../../engine/state.js';
import { Setting, Supply } from '../../engine/tables.js';
import type { Build } from '../builds.js';
import type { LevelRunner } from '../level-runner.js';
import { type State, wordsOf } from '../state.js';

/**
 * The compact form of a state, for tables. Its first `keySize` words are the position: two states with equal keys
 * have the same future. The rest are what is still to do, and a state that is lower or equal in each is at least as good.
 */
export interface Packer {
  readonly keySize: number;
  readonly size: number;
  /** Writes `size` words, and returns a hash of the key. */
  pack(state: State, out: Int32Array, at: number): number;
  /** Restores what was packed over a state of the same game, which keeps its seed and, unless they earn points, its moves left. */
  unpack(from: Int32Array, at: number, into: State): void;
}

type Field = [at: number, bits: number];

/** Planes that every state has room for are left out where the level cannot use them. */
function keyPlanes({ level, tables }: LevelRunner, { specials }: Abilities): number[] {
  const kindsEnd = Plane.Kind0 + tables.get(Setting.KindPlanes);
  const isUsed = (plane: number): boolean => {
    if (plane === Plane.Fixed) return tables.rows.some(({ place }) => place === 'fixed' || place === 'cover');
    if (plane === Plane.Inert) return tables.get(Setting.LooseStart) === Plane.Inert;
    return plane < Plane.Special || plane >= kindsEnd || specials.size > 0 || level.rules.finale;
  };
  return Array.from({ length: tables.get(Setting.StatePlanes) }, (_, plane) => plane).filter(isUsed);
}

function cursorFields({ level, tables, supply }: LevelRunner): Field[] {
  return level.board[0].map((_, x) => {
    const isEndless = (supply[Supply.Endless] >> x) & 1 || tables.source?.hidden;
    return [tables.get(Setting.Cursors) + x, isEndless ? 32 : bitsToHold(queueIn(supply, x).length)];
  });
}

export class FieldPacker implements Packer {
  readonly keySize: number;
  readonly size: number;
  private readonly runner: LevelRunner;
  private readonly engine: Build['engine'];
  /** What Work.Fields must hold. */
  private readonly fields: Int32Array;
  private readonly planeCount: number;
  private readonly wordCount: number;
  /** Indexes into a state. */
  private readonly goalWords: Int32Array;
  private readonly keepsScore: boolean;

  constructor(runner: LevelRunner, engine: Build['engine'], abilities: Abilities, keepScore: boolean) {
    const { level, tables, start } = runner;
    const goalWords = tables.goals.map(({ at }) => at).filter((at) => at !== 0);
    const planes = keyPlanes(runner, abilities);
    const words: Field[] = [
      [Head.Flags, 4],
      [Head.Choices, abilities.choosesByChance ? 32 : 0],
      [Head.MovesLeft, keepScore && abilities.heedsMovesLeft ? 32 : 0],
      ...cursorFields(runner),
      ...tables.keyWords,
      ...goalWords.map((at): Field => [at, abilities.heedsGoals ? 32 : 0]),
    ];
    const kept = words.filter(([, bits]) => bits > 0);
    const keyBits = kept.reduce((sum, [, bits]) => sum + bits, planes.length * level.width * level.height);
    this.runner = runner;
    this.engine = engine;
    this.fields = Int32Array.from([...planes, ...kept.flat()]);
    this.planeCount = planes.length;
    this.wordCount = kept.length;
    this.goalWords = Int32Array.from(abilities.heedsGoals ? [] : goalWords, (at) => at - start);
    this.keepsScore = keepScore || level.goals.some(({ type }) => type === 'score');
    this.keySize = Math.ceil(keyBits / 32);
    this.size = this.keySize + this.goalWords.length + (this.keepsScore ? 2 : 0);
  }

  pack(state: State, out: Int32Array, at: number): number {
    const words = wordsOf(state);
    const { goalWords, keySize, runner } = this;
    const { heap } = this.load(words);
    const hash = this.engine.pack(this.planeCount, this.wordCount);
    let next = at;
    for (let word = 0; word < keySize; word++) out[next++] = heap[Work.Packed + word];
    for (let goal = 0; goal < goalWords.length; goal++) out[next++] = words[goalWords[goal]];
    if (this.keepsScore) {
      out[next] = ~words[Head.ScoreHigh - runner.start];
      out[next + 1] = ~words[Head.ScoreLow - runner.start];
    }
    return hash;
  }

  unpack(from: Int32Array, at: number, into: State): void {
    const words = wordsOf(into);
    const { goalWords, keySize, runner } = this;
    const { heap } = this.load(words);
    let next = at;
    for (let word = 0; word < keySize; word++) heap[Work.Packed + word] = from[next++];
    this.engine.unpack(this.planeCount, this.wordCount);
    words.set(runner.working);
    for (let goal = 0; goal < goalWords.length; goal++) words[goalWords[goal]] = from[next++];
    if (this.keepsScore) {
      words[Head.ScoreHigh - runner.start] = ~from[next];
      words[Head.ScoreLow - runner.start] = ~from[next + 1];
    }
  }

  private load(words: Int32Array): Build['memory'] {
    const { memory } = this.runner;
    this.runner.load(words);
    if (memory.packer !== this) memory.heap.set(this.fields, Work.Fields);
    memory.packer = this;
    return memory;
  }
}
