import { Chance } from '../engine/chance.js';
import { Code, Head, Plane } from '../engine/state.js';
import { Setting } from '../engine/tables.js';
import type { Level } from '../level/level.js';
import { COLORS } from '../level/tile.js';
import { installMechanics } from '../mechanics/list.js';
import { abilitiesOfPlan } from './abilities.js';
import { compileSpecials } from './areas.js';
import { cellOf } from './cells.js';
import { codeOf, encodeBlocker, encodeTile, layoutOfRow } from './codes.js';
import { compileGoals } from './goals.js';
import { compileScoring, compileShapes } from './matching.js';
import { compileNeeds } from './needs.js';
import { type Plan, planOf } from './plan.js';
import { drawableColors, thresholdsOf } from './supply.js';
import { Tables } from './tables.js';
import { compileTopology } from './topology.js';

/** Words that one vector holds, and columns that the widest does. */
const VECTOR_WORDS = 4;
const VECTOR_COLUMNS = 8;

function compileDrawing(tables: Tables, { level, cells }: Plan): void {
  for (const { at, tile, stack } of cells) {
    const cell = cellOf(at);
    const isVeiled = stack.some(({ name }) => level.rules.blockers[name].hides);
    const code = encodeTile(tables, tile);
    tables.drawing.push([cell, isVeiled ? code & ~Code.Colored : code]);
    for (const layered of stack)
      tables.drawing.push(
        [cell, encodeBlocker(tables, layered)],
        [cell, codeOf(layoutOfRow(tables, layered.name).placePlane)],
      );
    if (isVeiled && (code & Code.Colored || tile.kind === 'random'))
      tables.drawing.push([cell, codeOf(tables.get(Setting.Veiled))]);
    if (tile.kind === 'random') tables.mark(Plane.Dealt, [at]);
  }
  const reserve = level.reserveColors?.reduce((colors, color) => colors | (1 << COLORS.indexOf(color)), 0);
  tables.set(Setting.DealtColors, reserve ?? drawableColors(thresholdsOf(level.colors)));
  tables.firstValues.push([Head.MovesLeft, level.moves ?? -1]);
}

/** Turns a level into tables, with only the planes, words and stages that it can use. */
export function compile(level: Level): Tables {
  const plan = planOf(level);
  const tables = new Tables(abilitiesOfPlan(plan));
  tables.set(Setting.Width, level.width);
  tables.set(Setting.Height, level.height);
  tables.set(Setting.MaxCascades, level.rules.maxCascades);
  const cursors = new Array(Math.ceil(level.width / VECTOR_COLUMNS) * VECTOR_COLUMNS).fill(0);
  tables.set(Setting.Cursors, tables.takeWords(cursors));
  for (let x = 0; x < level.width; x++) tables.set(Setting.StreamStarts + x, Math.imul(x, Chance.Stride));
  compileTopology(tables, plan);
  compileSpecials(tables, plan);
  compileShapes(tables, level.rules);
  compileScoring(tables, level.rules.scoring);
  installMechanics(tables, plan);
  compileGoals(tables, level);
  compileNeeds(tables, plan);
  compileDrawing(tables, plan);
  tables.takeWords(new Array(tables.get(Setting.StateStart) % VECTOR_WORDS).fill(0));
  return tables;
}
