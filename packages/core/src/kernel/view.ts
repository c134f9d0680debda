import { tilesOf } from '../level/drawing.js';
import type { Level } from '../level/level.js';
import { COLORS } from '../level/tile.js';
import { makePalette, scramble, streamWord } from './chance.js';
import { compile } from './compile.js';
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

/** A machine with the same state layout as the real one, but neither its seed nor its queues. */
export function compileBlind(level: Level): Machine {
  const m = compile(level);
  for (const queue of m.supply.queues) queue.fill(0);
  m.supply.queueLengths.fill(0);
  m.supply.palette = makePalette(guessedWeights(level));
  return { ...m, level: { ...level, seed: 0, refill: { ...level.refill, queues: [] } } };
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
