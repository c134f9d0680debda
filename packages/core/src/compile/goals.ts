import { Kind, Score } from '../engine/state.js';
import { Aim, Feature, Row, Setting } from '../engine/tables.js';
import type { Goal } from '../level/level.js';
import { goalTypesOf } from '../level/read-plugins.js';
import { COLORS } from '../level/tile.js';
import type { CustomGoal } from '../rules/plugin.js';
import { specialsNamed } from '../rules/standard.js';
import { rowNamed } from './codes.js';
import type { Plan } from './plan.js';
import type { Tables } from './tables.js';

/** A goal with a count keeps what is left of it in a word; one without is read off the board. */
type Parts = [aim: Aim, subject: number, count?: number, custom?: CustomGoal];

function partsOf(tables: Tables, { level, cells }: Plan, goal: Goal, index: number): Parts {
  const kindsOf = (name: string): number =>
    specialsNamed(name).reduce((kinds, special) => kinds | (1 << tables.kinds.indexOf(special)), 0);
  const recordOf = (name: string): number =>
    tables.get(Setting.Rows) + tables.rows.indexOf(rowNamed(tables, name)) * Row.Size;
  switch (goal.type) {
    case 'collect':
      return [Aim.Collect, COLORS.indexOf(goal.color), goal.count];
    case 'score':
      return [Aim.Score, -1];
    case 'clear':
      return [Aim.Clear, goal.color ? COLORS.indexOf(goal.color) : -1];
    case 'jelly':
      return [Aim.Jelly, -1, goal.count];
    case 'crates':
    case 'break':
      return [Aim.Break, recordOf('blocker' in goal ? goal.blocker : 'crate'), goal.count];
    case 'ingredients': {
      const drawn = cells.filter(({ tile }) => tile.kind === 'ingredient').length;
      return [
        Aim.Ingredients,
        -1,
        goal.count ?? drawn + level.refill.queues.flat().filter((text) => text === 'I').length,
      ];
    }
    case 'fire':
      return [Aim.Fire, kindsOf(goal.special), goal.count];
    case 'combo':
      return [Aim.Combo, kindsOf(goal.pair[0]) | (kindsOf(goal.pair[1]) << Kind.Limit), goal.count];
    case 'defuse':
      return [Aim.Defuse, -1, goal.count];
    case 'paint':
      return [Aim.Paint, -1];
    case 'custom': {
      const custom = goalTypesOf(level.plugins)[goal.name](goal.options, { width: level.width, height: level.height });
      return [Aim.Custom, index, 'gain' in custom ? custom.target : undefined, custom];
    }
  }
}

export function compileGoals(tables: Tables, plan: Plan): void {
  const records = plan.level.goals.map((goal, index) => {
    const [aim, subject, count, custom = null] = partsOf(tables, plan, goal, index);
    const at = count === undefined ? 0 : tables.takeWords([count]);
    const points = goal.type === 'score' ? goal.count : 0;
    tables.goals.push({ at, custom });
    tables.enable(Feature.CollectGoals, aim === Aim.Collect);
    tables.enable(Feature.FireGoals, aim === Aim.Fire);
    return [aim, subject, at, Math.floor(points / Score.Base), points % Score.Base];
  });
  tables.addList(Setting.Goals, records);
}
