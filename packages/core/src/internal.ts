// What Gemfall's other packages need of core beyond its manual. It promises nothing, so they pin core's version.
export { anyOf, CALLBACK, maybe, requireOptions, requireShape, SIGNAL } from './arguments.js';
export { type Abilities, abilitiesOf } from './compile/abilities.js';
export type { RuleKey } from './compile/answers.js';
export { quote } from './error.js';
export type { BuildName } from './kernel/builds.js';
export { createKernel, type KernelOptions, openView, positionAfter, refillVariant } from './kernel/create.js';
export type { MoveEffects } from './kernel/display/effects.js';
export type { FullKernel, FullView } from './kernel/full-kernel.js';
export type { AppraisalWeights, Appraiser } from './kernel/guesses/appraiser.js';
export type { SetUps } from './kernel/guesses/survey.js';
export type { Kernel, OpenView, PlayoutBot, PlayoutTally, ShortWinResult, TurnFacts } from './kernel/kernel.js';
export type { StateObserver } from './kernel/observer.js';
export type { Packer } from './kernel/proofs/packer.js';
export type { State } from './kernel/state.js';
export { requireParsed } from './level/require-parsed.js';
