import type { Command } from 'commander';

/** In the order that --help shows them. Each module gives its command a description, options and an action. */
export const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  replay: () => import('./replay.js'),
};
