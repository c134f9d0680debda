export { refillVariant } from './chance.js';
export type { MoveEffects } from './inspect/effects.js';
export type { Packer } from './inspect/packer.js';
export type { SetUps, Survey } from './inspect/survey.js';
export { createKernel, type Kernel, type OpenView, openView } from './kernel.js';
export type { TurnFacts } from './machine.js';
export type { State } from './state.js';
