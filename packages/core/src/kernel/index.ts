export type { BuildName } from './builds.js';
export { createKernel, type KernelOptions, openView, positionAfter, refillVariant } from './create.js';
export type { MoveEffects } from './display/effects.js';
export type { Appraiser, Worths } from './guesses/appraiser.js';
export type { SetUps, Survey } from './guesses/survey.js';
export type { Kernel, OpenView, PlayoutBot, PlayoutTally, ShortWinResult, TurnFacts } from './kernel.js';
export type { StateObserver } from './observer.js';
export type { Packer } from './proofs/packer.js';
export type { State } from './state.js';
