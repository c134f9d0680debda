import { Feature } from '../../engine/tables.js';
import { refillSourcesOf } from '../../level/read-plugins.js';
import type { Mechanic } from '../mechanic.js';

export const pluginGoals: Mechanic = {
  name: 'pluginGoals',
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => level.goals.some(({ type }) => type === 'custom'),
  install(tables) {
    tables.enable(Feature.Plugins);
  },
};

export const pluginSources: Mechanic = {
  name: 'pluginSources',
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: false,
    clearsOnlyRuns: true,
    firesInAnyOrder: true,
    choosesNothing: true,
    ignoresGoals: true,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }) => typeof level.refill.source === 'object',
  install(tables, { level: { refill, plugins, width, height } }) {
    if (typeof refill.source !== 'object') return;
    tables.source = refillSourcesOf(plugins)[refill.source.name](refill.source.options, { width, height });
    tables.memoryAt = tables.takeWords(tables.source.memory, 32);
    tables.enable(Feature.Plugins | Feature.PluginSource);
  },
};
