// The English that the solver and the board share. It promises nothing, so they pin core's version.

export { nearMiss } from '../level/fault.js';
export { describeReasons } from './describe-reasons.js';
export { Names, type Naming } from './names.js';
export { counted, type Noun, plain, some } from './nouns.js';
export type { Reason } from './reason.js';
