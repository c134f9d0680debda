import type { Command } from 'commander';
import { serve } from '../jobs/queue/serve.js';
import { examples } from '../options/examples.js';
import { addJobsOption, addPluginOption } from '../options/shared.js';
import { numberFrom } from '../options/values.js';

export function define(command: Command): void {
  command
    .description("do the work of other machines' solve and analyze")
    .requiredOption('--queue <url>', 'the Redis server, as redis://[user:password@]host[:port][/database]')
    .option(
      '--lease <seconds>',
      "how long a silent worker's tasks wait before others take them",
      numberFrom(0.5, 3600),
      15,
    );
  addJobsOption(command);
  addPluginOption(command);
  command
    .addHelpText(
      'after',
      examples({
        'worker --queue redis://10.0.0.5': 'serve a queue with every core',
        'solve levels/ --queue redis://10.0.0.5': 'give it work, from any machine',
      }),
    )
    .action(serve);
}
