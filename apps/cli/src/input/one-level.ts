import type { Command } from 'commander';
import { ExitStatus, reportStatus } from '../exit-status.js';
import { messageOf } from '../faults.js';
import {
  addJsonOption,
  addLevelOptions,
  addMovesOption,
  type FormatOptions,
  type LevelOptions,
  type MovesOptions,
} from '../options/shared.js';
import { print, printError } from '../output/streams.js';
import { jsonLine } from '../output/text.js';
import { type LoadedLevel, loadLevel } from './load.js';
import { loadPlugins } from './plugins.js';
import { sourceOf } from './sources.js';

export type GameOptions = LevelOptions & MovesOptions & FormatOptions;

/** Completes a command that looks at one game, after its own options have been added. */
export function defineGameCommand<Options extends GameOptions>(
  command: Command,
  use: (loaded: LoadedLevel, options: Options) => void | Promise<void>,
): Command {
  command.argument('[file]', 'a level, saved game or link; "-" or none for standard input');
  addMovesOption(command);
  addLevelOptions(command);
  addJsonOption(command);
  return command.action((file: string | undefined, options: Options) =>
    withOneLevel(file, options, (loaded) => use(loaded, options)),
  );
}

/** Loads one level for `use`. A fault in either is reported against the file, as JSON if that was asked for. */
export async function withOneLevel(
  name: string | undefined,
  options: GameOptions,
  use: (loaded: LoadedLevel) => void | Promise<void>,
): Promise<void> {
  const plugins = await loadPlugins(options.plugin);
  const source = await sourceOf(name);
  try {
    await use(loadLevel(source, { ...options, plugins }));
  } catch (error) {
    const message = messageOf(error);
    if (options.json) print(jsonLine({ file: source.file, status: 'error', message }));
    else printError(`${source.file}: ${message}`);
    reportStatus(ExitStatus.badInput);
  }
}
