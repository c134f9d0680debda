import { messageOf } from '../faults.js';
import type { TaskCall, TaskContext } from './context.js';
import { TASKS } from './list.js';

export type { TaskCall };

export type TaskName = keyof typeof TASKS;
type RunOf<Name extends TaskName> = (typeof TASKS)[Name] extends () => Promise<{
  run: infer Run extends (input: never, context: never) => unknown;
}>
  ? Run
  : never;
export type InputOf<Name extends TaskName> = Parameters<RunOf<Name>>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<RunOf<Name>>>;
export type ProgressOf<Name extends TaskName> =
  Parameters<RunOf<Name>> extends [unknown, TaskContext<infer Progress>] ? Progress : never;

/** How a task ended, in a form that can cross threads and machines. `ms` leaves out any wait for a thread. */
export type Outcome = { readonly output: unknown; readonly ms: number } | { readonly fault: string };

type AnyTask = (input: unknown, context: TaskContext<unknown>) => unknown;

export async function loadTask(name: string): Promise<AnyTask> {
  if (!Object.hasOwn(TASKS, name)) throw new Error(`there is no task named ${name}`);
  const loaders: Record<string, () => Promise<{ run: unknown }>> = TASKS;
  return (await loaders[name]()).run as AnyTask;
}

export async function performTask({ name, input }: TaskCall, context: TaskContext<unknown>): Promise<Outcome> {
  try {
    const run = await loadTask(name);
    const start = performance.now();
    return { output: await run(input, context), ms: performance.now() - start };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}

export function resultOf(outcome: Outcome): { output: unknown; ms: number } {
  if ('fault' in outcome) throw new Error(outcome.fault);
  return outcome;
}
