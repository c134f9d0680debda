import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GemfallError, type Plugin } from '@gemfall/core';
import { messageOf } from '../faults.js';

async function loadPlugin(file: string): Promise<Plugin[]> {
  try {
    statSync(file);
    const plugins = [(await import(pathToFileURL(file).href)).default].flat();
    if (plugins.every((plugin) => typeof plugin?.name === 'string' && typeof plugin === 'object')) return plugins;
    throw new Error('its default export must be a plugin (an object with a name) or a list of them');
  } catch (error) {
    throw new GemfallError('invalid-plugin', `--plugin ${file}: ${messageOf(error)}`);
  }
}

/** The only place that loads users' code, and only ever from paths on the command line. */
export async function loadPlugins(files: readonly string[] = []): Promise<Plugin[]> {
  return (await Promise.all(files.map(loadPlugin))).flat();
}
