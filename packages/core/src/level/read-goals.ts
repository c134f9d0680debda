import { isRecord } from '../arguments.js';
import type { BoardSize, Plugin } from '../rules/plugin.js';
import type { Opener, Rules, Tables } from '../rules/tables.js';
import { levelFault, pickName } from './fault.js';
import type { Goal } from './level.js';
import { copyPlainData } from './plain-data.js';
import { askPlugin, goalTypesOf } from './read-plugins.js';
import { type CheckedLevel, goalSchemas, modernGoalSchemas } from './schema.js';
import type { Schema } from './schema-parts.js';
import { validate, withoutUndefined } from './validate.js';

type WrittenGoal = Goal | { readonly type: 'crates'; readonly count?: number };

/** Respells the blockers and specials that a goal names as the level's tables do. */
function withKnownNames(goal: WrittenGoal, place: string, { blockers, effects }: Tables): Goal {
  const special = (key: string, name: string): string =>
    pickName(`${place}.${key}`, 'special', name, [...Object.keys(effects), 'laser']);
  switch (goal.type) {
    case 'crates':
      return withoutUndefined({ type: 'break', blocker: 'crate', count: goal.count });
    case 'break':
    case 'destroy':
      return { ...goal, blocker: pickName(`${place}.blocker`, 'blocker', goal.blocker, Object.keys(blockers)) };
    case 'fire':
      return { ...goal, special: special('special', goal.special) };
    case 'combo':
      return { ...goal, pair: [special('pair', goal.pair[0]), special('pair', goal.pair[1])] };
    default:
      return goal;
  }
}

const SUBJECTS = { collect: 'color', break: 'blocker', destroy: 'blocker', fire: 'special', defuse: null } as const;

export function readOpener(place: string, written: Pick<Opener, 'type'>, tables: Tables): Opener {
  const subject = SUBJECTS[written.type];
  const stray = Object.keys(written).find((key) => key !== 'type' && key !== subject);
  if (stray) throw levelFault(`${place}.${stray}`, `the type ${written.type} does not take this key`);
  if (subject && !(subject in written)) throw levelFault(`${place}.${subject}`, 'this key is required');
  return withKnownNames(written as Goal, place, tables) as Opener;
}

export function readGoals(
  written: CheckedLevel['goals'] = [],
  size: BoardSize,
  rules: Rules,
  plugins: readonly Plugin[],
): Goal[] {
  const custom = goalTypesOf(plugins);
  const schemas: Record<string, Schema> = { ...goalSchemas, ...modernGoalSchemas };
  return written.map(({ type: typed, ...options }, index): Goal => {
    const place = `goals[${index + 1}]`;
    const type = pickName(place, 'goal type', typed, Object.keys({ ...goalSchemas, ...custom, ...modernGoalSchemas }));
    if (Object.hasOwn(goalSchemas, type) || !Object.hasOwn(custom, type))
      return withKnownNames(validate(schemas[type], { type, ...options }, place) as WrittenGoal, place, rules);
    const goal = askPlugin(place, () => custom[type](options, size));
    const { target } = (goal ?? {}) as { target: number };
    const isCounted = Number.isInteger(target) && target >= 0 && target < 2 ** 30;
    if (!isRecord(goal) || !((isCounted && 'gain' in goal) || 'left' in goal))
      throw levelFault(place, `the goal ${type} must have gain and a whole target, or left`);
    return { type: 'custom', name: type, options: copyPlainData(options, place) };
  });
}
