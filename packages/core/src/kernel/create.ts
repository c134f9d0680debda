import { requireShape } from '../arguments.js';
import type { Setup } from '../compile/setup.js';
import { Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import { GemfallError, quote } from '../error.js';
import { parseAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { requireParsed } from '../level/require-parsed.js';
import { measureWaysOut } from '../mechanics/ingredients/ways-out.js';
import { guaranteesOf } from '../mechanics/list.js';
import { act, openLevel, setUp } from './actions.js';
import { type BuildName, buildFor } from './builds.js';
import { BlindView, EngineKernel } from './engine-kernel.js';
import { scriptMemory } from './engine-memory.js';
import type { FullKernel, FullView } from './full-kernel.js';
import type { State } from './state.js';
import { seenSetup } from './state-viewer.js';
import { type PlayerView, specialsFrom, type ViewContents } from './view.js';

export interface KernelOptions {
  /** The default is WebAssembly, wherever that can run. */
  readonly build?: BuildName;
}

function kernelFor(setup: Setup, specials: ReadonlySet<string>, options?: KernelOptions): EngineKernel {
  const { level, tables } = setup;
  // Only guesses need these, so a game leaves them out, and may have loaded the tables without them.
  if (tables.get(Setting.Ingredients) !== Plane.Blank && tables.get(Setting.WaysOut) === 0) {
    measureWaysOut(tables, level);
    scriptMemory.tables = null;
  }
  return new EngineKernel(setup, buildFor(level, options?.build), guaranteesOf(setup, specials));
}

export function createKernel(level: Level, options?: KernelOptions): FullKernel {
  requireParsed(level);
  const setup = setUp(level);
  return kernelFor(setup, setup.tables.specials, options);
}

export function positionAfter(
  level: Level,
  actions: readonly string[],
  options?: KernelOptions,
): { readonly kernel: FullKernel; readonly state: State } {
  requireParsed(level);
  requireShape(actions, ['string'], 'a list of moves as text');
  const parsed = actions.map(parseAction);
  const runner = openLevel(level);
  const refused = parsed.findIndex((action) => !act(runner, action));
  if (refused >= 0)
    throw new GemfallError('illegal-move', `move ${refused + 1}, ${quote(actions[refused])}, is illegal`);
  const words = runner.working.slice();
  const kernel = kernelFor(runner, specialsFrom(runner), options);
  return { kernel, state: kernel.adopt(words) };
}

export function openView(view: PlayerView, options?: KernelOptions): FullView {
  const contents = (view?.contents ?? {}) as ViewContents;
  const { tables, specials, seen } = contents;
  if (!(seen instanceof Int32Array) || typeof tables?.get !== 'function')
    throw new GemfallError('invalid-option', "expected a player's view, from game.view(); it cannot go through JSON");
  const kernel = kernelFor(seenSetup(contents, contents), specials, options);
  return new BlindView(kernel, kernel.adopt(seen), view.hidden);
}

/** Level seeds that deal the same opening board as `seed` and then refill differently; `variant` is 1 to 2^20. */
export function refillVariant(seed: number, variant: number): number {
  return (seed >>> 0) + variant * 2 ** 32;
}
