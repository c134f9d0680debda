import { Pattern, Reward, Shape } from '../engine/records/shape.js';
import { Cell } from '../engine/state.js';
import { Feature, Setting } from '../engine/tables.js';
import { orientations } from '../rules/picture.js';
import type { Rules, Scoring } from '../rules/tables.js';
import type { Fields, Tables } from './tables.js';

function rewardOf({ kinds }: Tables, reward: string | null): number {
  if (reward === null) return Reward.None;
  if (kinds.includes(reward)) return kinds.indexOf(reward);
  return reward === 'laser' ? Reward.LaserAlong : Reward.LaserAcross;
}

export function compileShapes(tables: Tables, rules: Rules): void {
  // Equal priorities go by name, so that the order of keys in a file never matters.
  const ranked = Object.entries(rules.shapes).sort(
    ([a, first], [b, second]) => second.priority - first.priority || (a < b ? -1 : 1),
  );
  const shapes = ranked.map(
    ([, { run = 0, runs = 0, reward }]): Fields<Shape, Shape.Size> => ({
      [Shape.Run]: run,
      [Shape.Runs]: runs,
      [Shape.Reward]: rewardOf(tables, reward),
    }),
  );
  const patterns = ranked.flatMap(([, { cells }], shape) =>
    (cells ? orientations(cells) : []).map((offsets) => {
      const [anchorColumn, anchorRow] = offsets[0];
      const steps = offsets.map(([column, row]) => (column - anchorColumn) * Cell.Right + anchorRow - row);
      const fields: Fields<Pattern, Pattern.Offsets> = { [Pattern.Shape]: shape, [Pattern.Length]: steps.length };
      return { fields, steps };
    }),
  );
  const areSquares = patterns.every(({ steps }) => steps.join() === '0,-1,32,31');
  tables.shapes = ranked.map(([name]) => name);
  tables.addList(Setting.Shapes, shapes);
  tables.addList(
    Setting.Patterns,
    patterns.flatMap(({ fields, steps }) => [fields, steps]),
  );
  tables.set(Setting.MinRun, rules.minRun);
  tables.enable(Feature.Rewards, rules.specials);
  tables.enable(
    Feature.RewardsTriples,
    ranked.some(([, { run = 0, runs }]) => runs === 1 || (run > 0 && run <= 3)),
  );
  tables.enable(Feature.Squares, patterns.length > 0 && areSquares);
  tables.enable(Feature.OddMatches, rules.minRun !== 3 || !areSquares);
}

export function compileScoring(tables: Tables, { runs, blasted, cleared, multipliers, spareMove }: Scoring): void {
  const last = runs.length - 1;
  const increase = Math.max(0, runs[last] - (runs[last - 1] ?? 0));
  const pointsFor = (length: number): number =>
    length < 3 ? 0 : (runs[length - 3] ?? runs[last] + increase * (length - 3 - last));
  tables.set(Setting.WindowPoints, runs.every((points, index) => points === runs[0] * (index + 1)) ? runs[0] : -1);
  tables.enable(Feature.ScoresByLength, tables.get(Setting.WindowPoints) < 0);
  tables.set(Setting.RunPoints, tables.addRecord(Array.from({ length: 32 }, (_, length) => pointsFor(length))));
  tables.set(Setting.BlastedPoints, blasted);
  tables.set(Setting.ClearedPoints, cleared);
  tables.set(Setting.SpareMovePoints, spareMove);
  tables.addList(Setting.Multipliers, [multipliers]);
}
