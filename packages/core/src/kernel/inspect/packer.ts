import { bitsToHold } from '../bits.js';
import { scramble } from '../chance.js';
import { Head, Plane } from '../layout.js';
import { GoalType, type Machine } from '../machine.js';
import { columnAt } from '../pieces.js';
import type { State } from '../state.js';

/**
 * The compact form of a state, for tables. Its first `keySize` words are the position: two states with equal keys
 * have the same future. The rest are what is still to do, and a state that is lower or equal in each is at least as good.
 */
export interface Packer {
  readonly keySize: number;
  readonly size: number;
  /** Writes `size` words, and returns a hash of the key. */
  pack(state: State, out: Int32Array, at: number): number;
  /** Restores what was packed over a state of the same game, which keeps its seed and moves left. */
  unpack(from: Int32Array, at: number, into: State): void;
}

function keyFields(m: Machine): [word: number, bits: number][] {
  const fields: [number, number][] = [[Head.Flags, 2]];
  for (let x = 0; x < m.width; x++) {
    const isEndless = (m.supply.endless >> x) & 1 || m.host?.source?.hidden;
    for (let word = 0; word < m.stride; word++) {
      const cursorBits = isEndless ? 32 : bitsToHold(m.supply.queueLengths[x]);
      fields.push([columnAt(m, x) + word, word === Plane.Cursor ? cursorBits : bitsToHold(m.cells[x])]);
    }
  }
  for (let word = m.memoryAt; word < m.stateSize; word++) fields.push([word, 32]);
  return fields.filter(([, bits]) => bits > 0);
}

class FieldPacker implements Packer {
  readonly keySize: number;
  readonly size: number;
  /** For each field in packed order: its word in the state, its shift and its mask. */
  private readonly words: Int32Array;
  private readonly shifts: Int32Array;
  private readonly masks: Int32Array;
  /** For each packed word, one past its last field. */
  private readonly ends: Int32Array;
  private readonly goalWords: Int32Array;
  private readonly keepsScore: boolean;

  constructor(m: Machine, keepScore: boolean) {
    const bins: { used: number; fields: [word: number, shift: number, mask: number][] }[] = [];
    for (const [word, bits] of keyFields(m).sort((a, b) => b[1] - a[1])) {
      const bin = bins.find(({ used }) => used + bits <= 32) ?? bins[bins.push({ used: 0, fields: [] }) - 1];
      bin.fields.push([word, bin.used, -1 >>> (32 - bits)]);
      bin.used += bits;
    }
    const fields = bins.flatMap((bin) => bin.fields);
    [this.words, this.shifts, this.masks] = [0, 1, 2].map((part) => Int32Array.from(fields, (field) => field[part]));
    let end = 0;
    this.ends = Int32Array.from(bins, (bin) => {
      end += bin.fields.length;
      return end;
    });
    this.goalWords = Int32Array.from(
      m.goals.filter(({ at }) => at !== 0),
      ({ at }) => at,
    );
    this.keepsScore = keepScore || m.goals.some(({ type }) => type === GoalType.Score);
    this.keySize = bins.length;
    this.size = this.keySize + this.goalWords.length + (this.keepsScore ? 2 : 0);
  }

  pack(state: State, out: Int32Array, at: number): number {
    const s = state as unknown as Int32Array;
    const { words, shifts, ends, goalWords } = this;
    let hash = 0;
    let next = at;
    for (let bin = 0, field = 0; bin < ends.length; bin++) {
      let packed = 0;
      for (const end = ends[bin]; field < end; field++) packed |= s[words[field]] << shifts[field];
      out[next++] = packed;
      hash = Math.imul(((hash << 13) | (hash >>> 19)) ^ packed, 0x2c1b3c6d);
    }
    for (let goal = 0; goal < goalWords.length; goal++) out[next++] = s[goalWords[goal]];
    if (this.keepsScore) {
      out[next] = ~s[Head.ScoreHigh];
      out[next + 1] = ~s[Head.ScoreLow];
    }
    return scramble(hash);
  }

  unpack(from: Int32Array, at: number, into: State): void {
    const s = into as unknown as Int32Array;
    const { words, shifts, masks, ends, goalWords } = this;
    let next = at;
    for (let bin = 0, field = 0; bin < ends.length; bin++) {
      const packed = from[next++];
      for (const end = ends[bin]; field < end; field++) s[words[field]] = (packed >> shifts[field]) & masks[field];
    }
    for (let goal = 0; goal < goalWords.length; goal++) s[goalWords[goal]] = from[next++];
    if (this.keepsScore) {
      s[Head.ScoreHigh] = ~from[next];
      s[Head.ScoreLow] = ~from[next + 1];
    }
  }
}

export function createPacker(m: Machine, keepScore: boolean): Packer {
  return new FieldPacker(m, keepScore);
}
