import { Aim, Goal as GoalField } from '../engine/records/goal.js';
import { Kind, Score } from '../engine/state.js';
import { Feature, Obstacle, Setting } from '../engine/tables.js';
import type { Goal, Level } from '../level/level.js';
import { goalTypesOf } from '../level/read-plugins.js';
import { COLORS, type Color } from '../level/tile.js';
import type { CustomGoal } from '../rules/plugin.js';
import { specialsNamed } from '../rules/standard.js';
import type { Opener } from '../rules/tables.js';
import { recordOfRow } from './codes.js';
import type { Fields, Tables } from './tables.js';

/** A goal with a count keeps what is left of it in a word; one without is read off the board. */
type Parts = [aim: Aim, subject: number, count?: number, custom?: CustomGoal];

function partsOf(tables: Tables, level: Level, goal: Goal | Opener, index: number): Parts {
  const kindsOf = (name: string): number =>
    specialsNamed(name).reduce((kinds, special) => kinds | (1 << tables.kinds.indexOf(special)), 0);
  const { color, count, blocker } = goal as { color?: Color; count?: number; blocker: string };
  const colorIndex = COLORS.indexOf(color as Color);
  switch (goal.type) {
    case 'collect':
      return [Aim.Collect, colorIndex, count];
    case 'clear':
      return [Aim.Clear, colorIndex, count];
    case 'jelly':
      return [Aim.Jelly, -1, count];
    case 'defuse':
      return [Aim.Defuse, -1, count];
    case 'paint':
      return [Aim.Paint, -1, count];
    case 'score':
      return [Aim.Score, -1];
    case 'break':
      return [Aim.Break, recordOfRow(tables, blocker), count];
    case 'destroy':
      return [Aim.Destroy, recordOfRow(tables, blocker), count];
    case 'ingredients': {
      const pieces = [...level.board, ...level.refill.queues].flat();
      return [Aim.Ingredients, -1, count ?? pieces.filter((text) => text === 'I').length];
    }
    case 'fire':
      return [Aim.Fire, kindsOf(goal.special), count];
    case 'combo':
      return [Aim.Combo, kindsOf(goal.pair[0]) | (kindsOf(goal.pair[1]) << Kind.Limit), count];
    case 'custom': {
      const custom = goalTypesOf(level.plugins)[goal.name](goal.options, { width: level.width, height: level.height });
      return [Aim.Custom, index, 'gain' in custom ? custom.target : undefined, custom];
    }
  }
}

/** The Aim and the subject of anything but a custom goal. */
export const aimOf = (tables: Tables, level: Level, want: Goal | Opener): Parts => partsOf(tables, level, want, -1);

function fieldsOf(tables: Tables, [aim, subject]: Parts, at: number, points = 0): Fields<GoalField, GoalField.Size> {
  tables.enable(Feature.CollectGoals, aim === Aim.Collect);
  tables.enable(Feature.FireGoals, aim === Aim.Fire);
  tables.enableObstacle(Obstacle.Destroying, aim === Aim.Destroy);
  return {
    [GoalField.Aim]: aim,
    [GoalField.Subject]: subject,
    [GoalField.At]: at,
    [GoalField.ScoreHigh]: Math.floor(points / Score.Base),
    [GoalField.ScoreLow]: points % Score.Base,
  };
}

export function compileGoals(tables: Tables, level: Level): void {
  const records = level.goals.map((goal, index) => {
    const parts = partsOf(tables, level, goal, index);
    const [, , count, custom = null] = parts;
    const at = count === undefined ? 0 : tables.takeWords([count]);
    tables.goals.push({ at, custom });
    return fieldsOf(tables, parts, at, goal.type === 'score' ? goal.count : 0);
  });
  tables.addList(Setting.Goals, records);
  for (const { opener, at } of tables.counters) tables.addRecord(fieldsOf(tables, aimOf(tables, level, opener), at));
  tables.set(Setting.CountersEnd, tables.nextRecord);
}
