import type { Level } from '../level/level.js';
import type { KernelOptions } from './create.js';
import * as full from './create.js';
import type { Kernel, OpenView } from './kernel.js';
import type { State } from './state.js';
import type { PlayerView } from './view.js';

export type { BuildName } from './builds.js';
export type { KernelOptions } from './create.js';
export type { AppraisalWeights, Appraiser } from './guesses/appraiser.js';
export type { Kernel, OpenView, PlayoutBot, PlayoutTally, ShortWinResult } from './kernel.js';
export type { StateObserver } from './observer.js';
export type { Packer } from './proofs/packer.js';
export type { State } from './state.js';

export const createKernel: (level: Level, options?: KernelOptions) => Kernel = full.createKernel;

/** Makes `game.view()` ready to simulate from. */
export const openView: (view: PlayerView, options?: KernelOptions) => OpenView = full.openView;

/**
 * The position after some moves and boosters, with a kernel that is fit to search from it. They are checked and played
 * as a game would, but no steps are kept.
 */
export const positionAfter: (
  level: Level,
  actions: readonly string[],
  options?: KernelOptions,
) => { readonly kernel: Kernel; readonly state: State } = full.positionAfter;
export type { TurnFacts } from './turn-facts.js';
