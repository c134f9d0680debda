import type { BoardSize, Plugin } from '../rules/plugin.js';
import { levelFault, pickName } from './fault.js';
import type { Goal } from './level.js';
import { copyPlainData } from './plain-data.js';
import { askPlugin, goalTypesOf } from './read-plugins.js';
import { type CheckedLevel, goalSchemas } from './schema.js';
import { isRecord, validate } from './validate.js';

export function readGoals(written: CheckedLevel['goals'] = [], size: BoardSize, plugins: readonly Plugin[]): Goal[] {
  const custom = goalTypesOf(plugins);
  return written.map(({ type: typed, ...options }, index): Goal => {
    const place = `goals[${index + 1}]`;
    const type = pickName(place, 'goal type', typed, Object.keys({ ...goalSchemas, ...custom }));
    if (Object.hasOwn(goalSchemas, type))
      return validate<Goal>(goalSchemas[type as keyof typeof goalSchemas], { type, ...options }, place);
    const goal = askPlugin(place, () => custom[type](options, size));
    const isCounted =
      isRecord(goal) && 'gain' in goal && Number.isInteger(goal.target) && goal.target >= 0 && goal.target < 2 ** 30;
    if (!isCounted && !(isRecord(goal) && 'left' in goal))
      throw levelFault(place, `the goal ${type} must have gain and a whole target, or left`);
    return { type: 'custom', name: type, options: copyPlainData(options, place) };
  });
}
