import { requireShape } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import { parseAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { requireParsed } from '../level/require-parsed.js';
import { act, openLevel, setUp } from './actions.js';
import { type BuildName, buildFor } from './builds.js';
import { BlindView, EngineKernel } from './engine-kernel.js';
import type { Kernel, OpenView } from './kernel.js';
import type { State } from './state.js';
import { guaranteesFrom, type PlayerView, type ViewContents } from './view.js';

export interface KernelOptions {
  /** The default is WebAssembly, wherever that can run. */
  readonly build?: BuildName;
}

export function createKernel(level: Level, options?: KernelOptions): Kernel {
  requireParsed(level);
  const setup = setUp(level);
  return new EngineKernel(setup, buildFor(level, options?.build), setup.tables.guarantees);
}

/**
 * The position after some moves and boosters, with a kernel that is fit to search from it. They are checked and played
 * as a game would, but no steps are kept.
 */
export function positionAfter(
  level: Level,
  actions: readonly string[],
  options?: KernelOptions,
): { readonly kernel: Kernel; readonly state: State } {
  requireParsed(level);
  requireShape(actions, ['string'], 'a list of moves as text');
  const parsed = actions.map(parseAction);
  const machine = openLevel(level);
  const refused = parsed.findIndex((action) => !act(machine, action));
  if (refused >= 0)
    throw new GemfallError('illegal-move', `move ${refused + 1}, ${quote(actions[refused])}, is illegal`);
  const words = machine.working.slice();
  const kernel = new EngineKernel(machine, buildFor(level, options?.build), guaranteesFrom(machine));
  return { kernel, state: kernel.adopt(words) };
}

/** Makes `game.view()` ready to simulate from. */
export function openView(view: PlayerView, options?: KernelOptions): OpenView {
  const { setup, guarantees, seen } = (view?.contents ?? {}) as ViewContents;
  if (!(seen instanceof Int32Array) || typeof setup?.tables?.get !== 'function')
    throw new GemfallError('invalid-option', "expected a player's view, from game.view(); it cannot go through JSON");
  const kernel = new EngineKernel(setup, buildFor(setup.level, options?.build), guarantees);
  return new BlindView(kernel, kernel.adopt(seen), view.hidden);
}

/** Level seeds that deal the same opening board as `seed` and then refill differently; `variant` is 1 to 2^20. */
export function refillVariant(seed: number, variant: number): number {
  return (seed >>> 0) + variant * 2 ** 32;
}
