import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GemfallError, type Plugin } from '@gemfall/core';
import type { LevelFormat } from '@gemfall/core/files';
import type { Bot } from '@gemfall/solver';
import { messageOf } from '../faults.js';

/** Like the modules that they came from, they belong to this thread for good. */
const bots = new Map<string, Bot>();
const formats = new Map<string, LevelFormat>();

/** The bots of the --plugin files that this thread has loaded. */
export const pluginBots = (): Bot[] => [...bots.values()];

export const pluginFormats = (): LevelFormat[] => [...formats.values()];

function register<Item extends { name: string }>(known: Map<string, Item>, what: string, item: Item): void {
  if ((known.get(item.name) ?? item) !== item) throw new Error(`there is already a ${what} named ${item.name}`);
  known.set(item.name, item);
}

/** Bots and formats are set apart, so that no level or saved game comes to need one. */
async function loadPlugin(file: string): Promise<Plugin[]> {
  try {
    statSync(file);
    const items = [(await import(pathToFileURL(file).href)).default].flat();
    if (!items.every((item) => typeof item?.name === 'string' && typeof item === 'object'))
      throw new Error('its default export must be a plugin (an object with a name) or a list of them');
    for (const bot of items.filter((item) => 'choose' in item)) register(bots, 'bot', bot);
    for (const format of items.filter((item) => 'read' in item)) {
      if (typeof format.read !== 'function' || !/^\w[\w.-]*$/.test(format.extension ?? ''))
        throw new Error(`the format ${format.name} needs a read function, and an extension such as "lvl"`);
      register(formats, 'format', format);
    }
    return items.filter((item) => !('choose' in item || 'read' in item));
  } catch (error) {
    throw new GemfallError('invalid-plugin', `--plugin ${file}: ${messageOf(error)}`);
  }
}

/** The only place that loads users' code, and only ever from paths on the command line. */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  return (await Promise.all(files.map(loadPlugin))).flat();
}
