import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';
import { refillSourcesOf } from '../../level/read-plugins.js';
import { hasFeature, type Mechanic } from '../mechanic.js';

export const pluginGoals: Mechanic = {
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.goals.some(({ type }) => type === 'custom'),
};

export function installPluginGoals(tables: Tables, { level }: Plan): void {
  tables.enable(
    Feature.Plugins,
    level.goals.some(({ type }) => type === 'custom'),
  );
}

export const pluginSources: Mechanic = {
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: false,
    clearsOnlyRuns: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: hasFeature(Feature.PluginSource),
};

export function installPluginSources(tables: Tables, { level: { refill, plugins, width, height } }: Plan): void {
  if (typeof refill.source !== 'object') return;
  tables.source = refillSourcesOf(plugins)[refill.source.name](refill.source.options, { width, height });
  tables.memoryAt = tables.takeWords(tables.source.memory, 32);
  tables.enable(Feature.Plugins | Feature.PluginSource);
}
