import type { Plan } from '../../compile/plan.js';
import type { Tables } from '../../compile/tables.js';
import { Feature } from '../../engine/tables.js';

export function installPluginGoals(tables: Tables, { level }: Plan): void {
  tables.enable(
    Feature.Plugins,
    level.goals.some(({ type }) => type === 'custom'),
  );
}

export function installPluginSources(tables: Tables, { source }: Plan): void {
  if (!source) return;
  tables.source = source;
  tables.memoryAt = tables.takeWords(source.memory, 32);
  tables.enable(Feature.Plugins | Feature.PluginSource);
}
