import { Command, CommanderError } from 'commander';
import { buildVersion } from './build.js';
import { COMMANDS } from './commands/list.js';
import { ExitStatus, reportStatus } from './exit-status.js';
import { messageOf } from './faults.js';
import { examples } from './options/examples.js';
import { printError } from './output/streams.js';
import { plainText } from './output/text.js';

const EXIT_STATUSES = `
Exit status:
  0 done   1 a level is unsolvable or off its target
  2 bad input or usage   3 a search gave up`;

// A mistyped --queue option is quoted back, password and all.
const CREDENTIALS = /(?<=:\/\/).*@/g;

function createProgram(): Command {
  return new Command('gemfall')
    .description('Solve, replay, measure and generate match-3 levels.')
    .version(buildVersion())
    .exitOverride()
    .showHelpAfterError('Add --help for the options and some examples.')
    .configureOutput({
      outputError: (text, write) => write(text.replace(CREDENTIALS, '').replace(/[^\n]+/g, plainText)),
    })
    .addHelpText(
      'after',
      examples({
        'solve levels/': 'find the shortest win of each level',
        'play level.yaml': 'play in the terminal',
        'solve --help': "show one command's options",
      }),
    )
    .addHelpText('after', EXIT_STATUSES);
}

export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    const program = createProgram();
    // Loading only the command that was named keeps start-up short.
    const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
    for (const name of names) (await COMMANDS[name]()).define(program.command(name));
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    if (!(error instanceof CommanderError)) printError(messageOf(error));
    reportStatus(ExitStatus.badInput);
  }
}
