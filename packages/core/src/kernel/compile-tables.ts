import { orientations, pictureCells } from '../rules/picture.js';
import type { BoardSize } from '../rules/plugin.js';
import { specialsNamed, standardSpecials } from '../rules/standard.js';
import type { Area, Rules, Scoring } from '../rules/tables.js';
import { Cell, Kind } from './layout.js';
import { AreaColor, type CompiledArea, type Machine, Reward } from './machine.js';

export function nameKinds(rules: Rules): (string | null)[] {
  const custom = Object.keys(rules.effects).filter((name) => !Object.hasOwn(standardSpecials, name));
  return [null, ...Object.keys(standardSpecials), null, ...custom];
}

function compileArea(
  { rows = 0, columns = 0, cells = [], color, board = false }: Area,
  { width, height }: BoardSize,
): CompiledArea {
  const pictureReach = (cells[0]?.length ?? 0) >> 1;
  const reach = Math.min(width - 1, board || rows > 0 ? width : Math.max(columns >> 1, pictureReach));
  const span = 2 * reach + 1;
  const masks = new Int32Array(height * span);
  const bitOf = (y: number): number => (y >= 0 && y < height ? 1 << y : 0);
  const offsets = pictureCells(cells);
  for (let y = 0; y < height; y++) {
    let band = 0;
    for (let row = 0; row < rows; row++) band |= bitOf(y + row - (rows >> 1));
    for (let dx = -reach; dx <= reach; dx++)
      masks[y * span + reach + dx] = board || 2 * Math.abs(dx) < columns ? -1 : band;
    for (const [column, row] of offsets) {
      const dx = column - pictureReach;
      if (Math.abs(dx) <= reach) masks[y * span + reach + dx] |= bitOf(y + (cells.length >> 1) - row);
    }
  }
  return {
    masks,
    reach,
    color: color ? (color === 'own' ? AreaColor.Own : AreaColor.Commonest) : AreaColor.None,
    wholeBoard: board,
  };
}

export function compileSpecials(
  rules: Rules,
  kindNames: (string | null)[],
  size: BoardSize,
): Pick<Machine, 'areas' | 'combos'> {
  const combos: (CompiledArea | null)[] = Array.from({ length: Kind.Limit * Kind.Limit }, () => null);
  for (const { pair, area } of rules.combos) {
    const compiled = compileArea(area, size);
    const [firsts, seconds] = pair.map((name) => specialsNamed(name).map((special) => kindNames.indexOf(special)));
    for (const first of firsts) {
      for (const second of seconds) {
        combos[first * Kind.Limit + second] = compiled;
        combos[second * Kind.Limit + first] = compiled;
      }
    }
  }
  return { areas: kindNames.map((name) => (name ? compileArea(rules.effects[name].area, size) : null)), combos };
}

export function compileShapes(
  rules: Rules,
  kindNames: (string | null)[],
): Pick<Machine, 'shapes' | 'patterns' | 'rewardsTriples'> {
  // Equal priorities go by name, so that the order of keys in a file never matters.
  const ranked = Object.entries(rules.shapes).sort(
    ([a, first], [b, second]) => second.priority - first.priority || (a < b ? -1 : 1),
  );
  const shapes = ranked.map(([name, { run = 0, runs = 0, reward }]) => ({
    name,
    run,
    runs,
    reward: reward === null ? Reward.None : reward === 'laser' ? Reward.LaserAlongRun : kindNames.indexOf(reward),
  }));
  const patterns = ranked.flatMap(([, { cells }], shape) =>
    orientations(cells ?? [])
      .filter((offsets) => offsets.length > 0)
      .map((offsets) => {
        const [anchorColumn, anchorRow] = offsets[0];
        return {
          shape,
          offsets: Int32Array.from(offsets, ([column, row]) => (column - anchorColumn) * Cell.Right + anchorRow - row),
        };
      }),
  );
  return { shapes, patterns, rewardsTriples: shapes.some(({ run, runs }) => runs === 1 || (run > 0 && run <= 3)) };
}

export function compileScoring({
  runs,
  blasted,
  cleared,
  multipliers,
}: Scoring): Pick<Machine, 'windowPoints' | 'runPoints' | 'blastedPoints' | 'clearedPoints' | 'multipliers'> {
  const last = runs.length - 1;
  const increase = Math.max(0, runs[last] - (runs[last - 1] ?? 0));
  const pointsFor = (length: number): number =>
    length < 3 ? 0 : (runs[length - 3] ?? runs[last] + increase * (length - 3 - last));
  return {
    windowPoints: runs.every((points, index) => points === runs[0] * (index + 1)) ? runs[0] : -1,
    runPoints: Int32Array.from({ length: 32 }, (_, length) => pointsFor(length)),
    blastedPoints: blasted,
    clearedPoints: cleared,
    multipliers: Int32Array.from(multipliers),
  };
}
