import { quote } from '../error.js';
import { pictureCells } from '../rules/picture.js';
import type { Plugin } from '../rules/plugin.js';
import {
  presetSwitches,
  standardCombos,
  standardScoring,
  standardShapes,
  standardSpecials,
} from '../rules/standard.js';
import type { Area, Combo, Rules, Shape, Special, TableChanges } from '../rules/tables.js';
import { findName, levelFault, pickName, requireRising } from './fault.js';
import { LIMITS } from './level.js';
import { type CheckedLevel, tablesSchema } from './schema.js';
import { validate } from './validate.js';

export type Tables = Pick<Rules, 'shapes' | 'effects' | 'combos' | 'scoring'>;

/** The marks left for new specials. */
export const FREE_SYMBOLS = '!$%&/<=>@^~';
const MAX_SHAPE_SIDE = 5;

function checkPicture(place: string, picture: readonly string[], maxSide: number): void {
  if (picture.some((line) => !/^[#.]+$/.test(line) || line.length !== picture[0].length)) {
    throw levelFault(place, 'expected rows of equal length made of # and .');
  }
  if (Math.max(picture.length, picture[0].length) > maxSide)
    throw levelFault(place, `the limit is ${maxSide} cells a side`);
}

function checkArea(place: string, area: Area): Area {
  if (area.cells) checkPicture(`${place}.cells`, area.cells, 2 * LIMITS.boardSide - 1);
  const sides = [area.rows, area.columns, area.cells?.length, area.cells?.[0].length];
  if (sides.some((side) => side !== undefined && side % 2 === 0)) {
    throw levelFault(place, 'an area is centred on its piece, so its sizes must be odd');
  }
  return area;
}

/** A name that the table has already, in any letter case, or else a new one. */
function readName(place: string, name: string, table: object): string {
  if (!/^[a-z][a-z\d-]{0,39}$/i.test(name) || name in Object.prototype || /^laser$/i.test(name)) {
    throw levelFault(place, `${quote(name)} cannot be used as a name`);
  }
  return findName(name, Object.keys(table)) ?? name;
}

function changeEffects(place: string, base: Tables['effects'], changes: TableChanges['effects']): Tables['effects'] {
  const effects: Record<string, Special> = { ...base };
  for (const [written, { symbol, area }] of Object.entries(changes ?? {})) {
    const name = readName(place, written, effects);
    const here = `${place}.${name}`;
    const known = effects[name]?.symbol;
    if (known === undefined) {
      const free = [...FREE_SYMBOLS].filter((mark) => Object.values(effects).every((other) => other.symbol !== mark));
      if (!free.includes(symbol ?? ''))
        throw levelFault(here, `a new special needs a symbol, one of ${free.join(' ')}`);
    } else if (symbol !== undefined && symbol !== known) throw levelFault(here, `its symbol stays ${known}`);
    effects[name] = { symbol: known ?? symbol, area: checkArea(`${here}.area`, area) };
  }
  if (Object.keys(effects).length > Object.keys(standardSpecials).length + LIMITS.customSpecials) {
    throw levelFault(place, `the limit is ${LIMITS.customSpecials} new specials`);
  }
  return effects;
}

function changeShapes(
  place: string,
  base: Tables['shapes'],
  changes: TableChanges['shapes'],
  rewards: string[],
): Tables['shapes'] {
  const shapes: Record<string, Shape> = { ...base };
  const removalsFirst = Object.entries(changes ?? {}).sort(([, a], [, b]) => Number(!b) - Number(!a));
  for (const [written, shape] of removalsFirst) {
    const name = readName(place, written, shapes);
    const here = `${place}.${name}`;
    if (shape === null) {
      delete shapes[pickName(place, 'shape', name, Object.keys({ ...standardShapes, ...shapes }))];
      continue;
    }
    if ([shape.run, shape.runs, shape.cells].filter((part) => part !== undefined).length !== 1) {
      throw levelFault(here, 'a shape needs exactly one of run, runs and cells');
    }
    if (shape.cells) checkPicture(`${here}.cells`, shape.cells, MAX_SHAPE_SIDE);
    if (shape.cells && pictureCells(shape.cells).length < 3)
      throw levelFault(`${here}.cells`, 'a shape needs at least 3 cells');
    shapes[name] = {
      ...shape,
      reward: shape.reward === null ? null : pickName(`${here}.reward`, 'special', shape.reward, rewards),
    };
    if (Object.keys(shapes).length > LIMITS.shapes) throw levelFault(place, `the limit is ${LIMITS.shapes} shapes`);
  }
  return shapes;
}

function changeTables(place: string, base: Tables, changes: TableChanges): Tables {
  const effects = changeEffects(`${place}.effects`, base.effects, changes.effects);
  const names = [...Object.keys(effects), 'laser'];
  const combos = (changes.combos ?? []).map(({ pair, area }, index): Combo => {
    const here = `${place}.combos[${index + 1}]`;
    const [first, second] = pair.map((name) => pickName(here, 'special', name, names));
    return { pair: [first, second], area: checkArea(`${here}.area`, area) };
  });
  // Longer runs extend the last step, so a falling table would end in negative scores.
  requireRising(`${place}.scoring.runs`, changes.scoring?.runs);
  return {
    effects,
    shapes: changeShapes(`${place}.shapes`, base.shapes, changes.shapes, names),
    // A later combo for the same pair replaces the earlier one.
    combos: [...base.combos, ...combos],
    scoring: { ...base.scoring, ...changes.scoring },
  };
}

/** The standard tables as the plugins leave them, in order. */
export function pluginTables(plugins: readonly Plugin[]): Tables {
  let tables: Tables = {
    shapes: standardShapes,
    effects: standardSpecials,
    combos: standardCombos,
    scoring: standardScoring,
  };
  for (const { name, shapes, effects, combos, scoring } of plugins) {
    const place = `plugin ${name}`;
    tables = changeTables(
      place,
      tables,
      validate(tablesSchema, { shapes, effects, combos, scoring }, place) as TableChanges,
    );
  }
  return tables;
}

export function readRules(written: CheckedLevel['rules'], plugins: readonly Plugin[], refillsAtRandom: boolean): Rules {
  const { preset = 'classic', ...changes } = typeof written === 'string' ? { preset: written } : (written ?? {});
  return {
    ...presetSwitches(preset, refillsAtRandom),
    ...changes,
    ...changeTables('rules', pluginTables(plugins), changes as TableChanges),
  };
}
