import { tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { COLORS } from '../level/tile.js';
import { makePalette, scramble, streamWord } from './chance.js';
import { assemble } from './compile.js';
import { Flag, Head, Plane } from './layout.js';
import type { Machine } from './machine.js';
import { columnAt } from './pieces.js';

/** With no random refill, `colors` says nothing about hidden queues; the colours on the board are the better guess. */
function guessedWeights(level: Level): readonly number[] {
  const tiles = tilesOf(level).flat();
  if (level.refill.source !== 'none' || tiles.some(({ kind }) => kind === 'random')) return level.colors;
  const weights = COLORS.map((color) => Number(tiles.some((tile) => 'color' in tile && tile.color === color)));
  return weights.includes(1) ? weights : level.colors;
}

/** What a player sees of a position: neither its seed nor its hidden queues. Give it to `hint`, or to `openView`. */
export interface PlayerView {
  /** Whether anything to come is out of sight. */
  readonly hidden: boolean;
  readonly contents: unknown;
}

export interface ViewContents {
  readonly blind: Machine;
  readonly seen: Int32Array;
}

/** A machine with the same tables and state layout, but neither the seed nor the queues. */
export function blindCopyOf(m: Machine): Machine {
  const { level } = m;
  const supply = {
    queues: m.supply.queues.map((queue) => new Uint8Array(queue.length)),
    queueLengths: new Int32Array(m.width),
    endless: 0,
    palette: makePalette(guessedWeights(level)),
  };
  return assemble({ ...m, supply, level: { ...level, seed: 0, refill: { ...level.refill, queues: [] } } });
}

export function viewOf(m: Machine, s: Int32Array): PlayerView {
  const contents: ViewContents = { blind: blindCopyOf(m), seen: new Int32Array(m.stateSize) };
  return { hidden: copyVisible(m, s, contents.blind, contents.seen), contents };
}

/** Replaces everything hidden in a blind machine's state with a guess made from `seed`. */
export function guessHidden(blind: Machine, s: Int32Array, seed: number): void {
  const key = scramble(seed | 0);
  s[Head.Seed] = key;
  s[Head.Flags] &= ~Flag.NoChance;
  const { host } = blind;
  if (!host?.source?.hidden || !host.source.guess) return;
  let draws = 0;
  host.open(blind, s);
  host.source.guess(host.memory, () => (streamWord(~key, draws++) >>> 0) / 2 ** 32);
  host.save(blind, s);
}

/** Copies what a player sees of `real` into the blind machine and its state. Returns whether anything is hidden. */
export function copyVisible(m: Machine, real: Int32Array, blind: Machine, seen: Int32Array): boolean {
  seen.set(real);
  let endless = m.supply.endless;
  for (let x = 0; x < m.width; x++) {
    const cursorAt = columnAt(m, x) + Plane.Cursor;
    const waiting = Math.max(0, m.supply.queueLengths[x] - real[cursorAt]);
    const shown = Math.min(waiting, m.level.refill.visible);
    for (let place = 0; place < shown; place++)
      blind.supply.queues[x][place] = m.supply.queues[x][real[cursorAt] + place];
    blind.supply.queueLengths[x] = shown;
    if (waiting > shown) endless |= 1 << x;
    seen[cursorAt] = 0;
  }
  blind.supply.endless = endless;
  guessHidden(blind, seen, 0);
  return endless !== 0 || m.shuffles || m.host?.source?.hidden === true;
}
