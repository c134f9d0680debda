export { BOTS, type BotName } from './bots/bots.js';
export { type Hint, type HintOptions, hint, hintAsync, type Suggestion } from './hints/hint.js';
export type { Reason } from './hints/reasons.js';
export { helpSolve } from './solve/help.js';
export { solve, solve$ } from './solve/solve.js';
export {
  ALGORITHMS,
  type Algorithm,
  ASSUMPTIONS,
  type Assumption,
  HEURISTICS,
  type HelpJob,
  type Heuristic,
  type HeuristicName,
  type SolveEvent,
  type SolveHelpers,
  type SolveOptions,
  type SolveProgress,
  type SolveResult,
  type SolveTrace,
  type StopReason,
} from './solve/types.js';
export type { RunOptions, WorkEvent } from './work/work.js';
