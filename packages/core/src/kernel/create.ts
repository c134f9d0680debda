import { requireShape } from '../arguments.js';
import type { Abilities } from '../compile/abilities.js';
import type { Setup } from '../compile/setup.js';
import { GemfallError, quote } from '../error.js';
import { parseAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { requireParsed } from '../level/require-parsed.js';
import { act, openLevel, setUp } from './actions.js';
import { type BuildName, buildFor } from './builds.js';
import { BlindView, EngineKernel } from './engine-kernel.js';
import type { FullKernel, FullView } from './full-kernel.js';
import type { State } from './state.js';
import { seenSetup } from './state-viewer.js';
import { abilitiesFrom, type PlayerView, type ViewContents } from './view.js';

export interface KernelOptions {
  /** The default is WebAssembly, wherever that can run. */
  readonly build?: BuildName;
}

function kernelFor(setup: Setup, abilities: Abilities, options?: KernelOptions): EngineKernel {
  return new EngineKernel(setup, buildFor(setup.level, options?.build), abilities);
}

export function createKernel(level: Level, options?: KernelOptions): FullKernel {
  requireParsed(level);
  const setup = setUp(level);
  return kernelFor(setup, setup.tables.abilities, options);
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
  const kernel = kernelFor(runner, abilitiesFrom(runner), options);
  return { kernel, state: kernel.adopt(words) };
}

export function openView(view: PlayerView, options?: KernelOptions): FullView {
  const contents = (view?.contents ?? {}) as ViewContents;
  const { tables, abilities, seen } = contents;
  if (!(seen instanceof Int32Array) || typeof tables?.get !== 'function')
    throw new GemfallError('invalid-option', "expected a player's view, from game.view(); it cannot go through JSON");
  const kernel = kernelFor(seenSetup(contents, contents), abilities, options);
  return new BlindView(kernel, kernel.adopt(seen), view.hidden);
}

/** Level seeds that deal the same opening board as `seed` and then refill differently; `variant` is 1 to 2^20. */
export function refillVariant(seed: number, variant: number): number {
  return (seed >>> 0) + variant * 2 ** 32;
}
