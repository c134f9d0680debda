// The engine's calls to the outside. In the WebAssembly build, assembly/host.ts makes imports of the plugin calls
// and leaves out recording and outside chance.
import type { Event } from './events.js';
import type { int, real } from './lanes.js';
import type { Question } from './questions.js';

export interface PluginCalls {
  /** The pieces are listed in Work.Cells and Work.Colors, and are still on the board. */
  pluginCleared(round: int, count: int): void;
  /** The colour that enters a column, or -1. */
  pluginColor(x: int): int;
  pluginGoalLeft(goal: int): real;
}

export type Recorder = (event: Event, a: int, b: int, c: int, d: int) => void;

export type Decider = (question: Question, own: int, a: int, b: int) => int;

export const outside: { plugins: PluginCalls | null; recorder: Recorder | null; chance: Decider | null } = {
  plugins: null,
  recorder: null,
  chance: null,
};

export const pluginCleared = (round: int, count: int): void => outside.plugins?.pluginCleared(round, count);
export const pluginColor = (x: int): int => outside.plugins?.pluginColor(x) as int;
export const pluginGoalLeft = (goal: int): real => outside.plugins?.pluginGoalLeft(goal) as real;

export const isRecording = (): boolean => outside.recorder !== null;
export const report = (event: Event, a: int = 0, b: int = 0, c: int = 0, d: int = 0): void =>
  outside.recorder?.(event, a, b, c, d);

/** What chance decides: `own`, unless someone stands in for it during a recorded move. */
export const decide = (question: Question, own: int, a: int, b: int): int =>
  outside.chance && outside.recorder ? outside.chance(question, own, a, b) : own;
