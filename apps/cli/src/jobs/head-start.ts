// A thread takes about as long to load as the program does, so commands that always share out their games start one first.
import { parseArgs } from 'node:util';
import { DEFAULT_JOBS, MAX_JOBS } from './job-count.js';

const SHARING_COMMANDS = ['analyze', 'compare', 'tune', 'calibrate'];
const FLAGS = {
  jobs: { type: 'string', short: 'j' },
  queue: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** The threads beside the main one that a command will use, at a glance. A wrong guess costs only time. */
export function expectedThreads([command, ...args]: readonly string[]): number {
  if (!SHARING_COMMANDS.includes(command)) return 0;
  const { values } = parseArgs({ args, options: FLAGS, strict: false });
  const jobs = Number(values.jobs ?? DEFAULT_JOBS);
  return !values.queue && !values.help && Number.isInteger(jobs) && jobs > 1 && jobs <= MAX_JOBS ? jobs - 1 : 0;
}

export async function giveHeadStart(args: readonly string[]): Promise<void> {
  const threads = expectedThreads(args);
  if (threads > 0) (await import('./threads.js')).startFirstThread(threads);
}
