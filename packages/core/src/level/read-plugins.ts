import { isRecord } from '../arguments.js';
import { GemfallError, quote } from '../error.js';
import type { BoardSize, CustomGoal, Plugin, PluginOptions, RefillSource } from '../rules/plugin.js';
import { levelFault, unknownName } from './fault.js';

const PLUGIN_KEYS = ['name', 'shapes', 'effects', 'combos', 'scoring', 'blockers', 'goals', 'refills'];

function checkPlugin(plugin: unknown): void {
  if (!isRecord(plugin) || typeof plugin.name !== 'string' || plugin.name === '') {
    throw new GemfallError('invalid-plugin', 'a plugin is an object with a name');
  }
  const stray = Object.keys(plugin).find((key) => !PLUGIN_KEYS.includes(key));
  if (stray)
    throw new GemfallError('invalid-plugin', unknownName(`plugin ${plugin.name}`, 'key', stray, PLUGIN_KEYS).message);
}

/** A level that lists its plugins gets exactly those; any other gets all that were supplied. */
export function choosePlugins(names: readonly string[] | undefined, supplied: readonly Plugin[]): Plugin[] {
  supplied.forEach(checkPlugin);
  return [...new Set(names ?? supplied.map(({ name }) => name))].map((name) => {
    const [plugin, namesake] = new Set(supplied.filter((candidate) => candidate.name === name));
    if (namesake) throw new GemfallError('invalid-plugin', `two plugins are named ${quote(name)}`);
    if (!plugin) throw levelFault('plugins', `the plugin ${quote(name)} is needed but was not loaded`);
    return plugin;
  });
}

type Factories<Made> = Record<string, (options: PluginOptions, size: BoardSize) => Made>;

export const goalTypesOf = (plugins: readonly Plugin[]): Factories<CustomGoal> =>
  Object.assign({}, ...plugins.map(({ goals }) => goals));

export const refillSourcesOf = (plugins: readonly Plugin[]): Factories<RefillSource> =>
  Object.assign({}, ...plugins.map(({ refills }) => refills));

/** Runs a plugin's factory, so that its complaint about the options reads like any other level fault. */
export function askPlugin<Made>(place: string, make: () => Made): Made {
  try {
    return make();
  } catch (error) {
    throw levelFault(place, error instanceof Error ? error.message : String(error));
  }
}
