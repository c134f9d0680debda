import { AreaColor, Area as AreaField, Box } from '../engine/records/area.js';
import { Kind } from '../engine/state.js';
import { Obstacle, Setting } from '../engine/tables.js';
import { isColorless } from '../level/tile.js';
import { specialsNamed } from '../rules/standard.js';
import type { Area } from '../rules/tables.js';
import type { Plan } from './plan.js';
import { bitsToHold, type Fields, Layer, type Tables } from './tables.js';

/** Left, right, top and bottom, counted from the centre. */
type Sides = [number, number, number, number];

const FAR = 26;

const packBox = (sides: Sides): number =>
  sides.reduce((packed, side, index) => packed | ((side + Box.Centre) << (8 * index)), 0);

/** A picture as boxes: the stretches of its rows, with those that continue the one above joined to it. */
function boxesOf(picture: readonly string[]): Sides[] {
  const boxes: Sides[] = [];
  for (const [row, line] of picture.entries()) {
    const y = row - (picture.length >> 1);
    for (const { 0: stretch, index } of line.matchAll(/#+/g)) {
      const left = index - (line.length >> 1);
      const right = left + stretch.length - 1;
      const above = boxes.find((box) => box[0] === left && box[1] === right && box[3] === y - 1);
      if (above) above[3] = y;
      else boxes.push([left, right, y, y]);
    }
  }
  return boxes;
}

/** Returns its address. `partner` is the Kind that `carries: true` means. */
export function addArea(tables: Tables, { level, blockers }: Plan, area: Area, partner = -1): number {
  const stopsLines = blockers.some(({ name }) => level.rules.blockers[name].stopsLasers);
  const { rows = 0, columns = 0, cells = [], color, board = false, seeks = 0 } = area;
  const boxes = boxesOf(cells);
  const half = (lines: number): number => Math.min(FAR, lines >> 1);
  if (board) boxes.push([-FAR, FAR, -FAR, FAR]);
  if (rows && !stopsLines) boxes.push([-FAR, FAR, -half(rows), half(rows)]);
  if (columns && !stopsLines) boxes.push([-half(columns), half(columns), -FAR, FAR]);
  const fields: Fields<AreaField, AreaField.Boxes> = {
    [AreaField.Color]: color ? (color === 'own' ? AreaColor.Own : AreaColor.Commonest) : AreaColor.None,
    [AreaField.Seeks]: seeks,
    [AreaField.Carries]: area.carries === true ? partner : tables.kinds.indexOf(area.carries || ''),
    [AreaField.IsWholeBoard]: board,
    [AreaField.Rows]: stopsLines ? rows : 0,
    [AreaField.Columns]: stopsLines ? columns : 0,
    [AreaField.BoxCount]: boxes.length,
  };
  return tables.addRecord(fields, boxes.map(packBox));
}

/** Every level has its specials compiled, since a booster may bring any of them. */
export function compileSpecials(tables: Tables, plan: Plan): void {
  const { rules } = plan.level;
  const kinds = Object.keys(rules.effects);
  const kindsWith = (test: (name: string) => unknown): number =>
    kinds.reduce((set, name, kind) => (test(name) ? set | (1 << kind) : set), 0);
  tables.kinds = kinds;
  tables.set(
    Setting.ColorlessKinds,
    kindsWith((name) => isColorless(name, rules.effects)),
  );
  tables.set(
    Setting.PassiveKinds,
    kindsWith((name) => rules.effects[name].passive),
  );
  tables.enableObstacle(
    Obstacle.Colorless,
    kinds.some((name) => rules.effects[name].colorless),
  );
  tables.set(Setting.KindPlanes, bitsToHold(kinds.length - 1));
  tables.takePlanes(tables.get(Setting.KindPlanes), Layer.Loose);
  for (const [kind, name] of kinds.entries())
    tables.set(Setting.Areas + kind, addArea(tables, plan, rules.effects[name].area));
  // A later combo for the same pair replaces the earlier one.
  for (const { pair, area } of rules.combos.toReversed()) {
    for (const first of specialsNamed(pair[0])) {
      for (const second of specialsNamed(pair[1])) {
        const [a, b] = [first, second].map((name) => kinds.indexOf(name));
        if (tables.get(Setting.Combos + a * Kind.Limit + b) !== 0) continue;
        // What is carried is the one that does not seek.
        const carried = rules.effects[second].area.seeks && !rules.effects[first].area.seeks ? a : b;
        const record = addArea(tables, plan, area, carried);
        tables.set(Setting.Combos + a * Kind.Limit + b, record);
        tables.set(Setting.Combos + b * Kind.Limit + a, record);
      }
    }
  }
}
