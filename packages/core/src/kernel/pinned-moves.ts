// Some browsers accept SIMD and then compute it wrongly (WebKit bug 258302), so a binary has to show that it can play.
import type { Setup } from '../compile/setup.js';
import { scramble } from '../engine/chance.js';
import type * as script from '../engine/index.js';
import { Head, Plane } from '../engine/state.js';
import { parseLevel } from '../level/parse-level.js';
import { setUp } from './actions.js';
import type { EngineMemory } from './engine-memory.js';
import { LevelRunner } from './level-runner.js';

/** It fits every binary. Its few colours bring cascades and specials, and its stone and hole bring slides. */
const LEVEL = { colors: 4, board: ['????????', '??S?????', '?????_??', '????X???', '????????'], rules: 'modern' };
const MOVES = 12;
/** The digest of where those moves lead. Seeds always play the same, so it never changes. */
const PINNED = 1347324653;

let setup: Setup | undefined;

export function playsAsPinned(engine: typeof script, memory: EngineMemory): boolean {
  setup ??= setUp(parseLevel(LEVEL));
  const runner = new LevelRunner(setup, memory);
  try {
    runner.draw(engine.put);
    engine.deal(1, 2);
    engine.playOut(MOVES, 3, 0, 0, false);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) return false;
    throw error;
  }
  let digest = memory.heap[Head.ScoreLow];
  for (let plane: number = Plane.Color0; plane <= Plane.Special; plane++) {
    for (let x = 0; x < setup.level.width; x++) digest = scramble((digest + memory.column(plane, x)) | 0);
  }
  return digest === PINNED;
}
