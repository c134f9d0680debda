import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GemfallError, type Plugin } from '@gemfall/core';
import type { Bot } from '@gemfall/solver';
import { messageOf } from '../faults.js';

/** Like the modules that they came from, they belong to this thread for good. */
const bots = new Map<string, Bot>();

/** The bots of the --plugin files that this thread has loaded. */
export const pluginBots = (): Bot[] => [...bots.values()];

/** Bots are set apart, so that no level or saved game comes to need one. */
async function loadPlugin(file: string): Promise<Plugin[]> {
  try {
    statSync(file);
    const items = [(await import(pathToFileURL(file).href)).default].flat();
    if (!items.every((item) => typeof item?.name === 'string' && typeof item === 'object'))
      throw new Error('its default export must be a plugin (an object with a name) or a list of them');
    for (const bot of items.filter((item) => 'choose' in item)) {
      if ((bots.get(bot.name) ?? bot) !== bot) throw new Error(`there is already a bot named ${bot.name}`);
      bots.set(bot.name, bot);
    }
    return items.filter((item) => !('choose' in item));
  } catch (error) {
    throw new GemfallError('invalid-plugin', `--plugin ${file}: ${messageOf(error)}`);
  }
}

/** The only place that loads users' code, and only ever from paths on the command line. */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  return (await Promise.all(files.map(loadPlugin))).flat();
}
