import { pictureCells } from '../rules/picture.js';
import type { Plugin } from '../rules/plugin.js';
import { type Preset, presetSwitches, presetTables } from '../rules/standard.js';
import type { Area, Combo, Rules, Shape, Special, TableChanges, Tables } from '../rules/tables.js';
import { levelFault, pickName, requireRising } from './fault.js';
import { LIMITS } from './level.js';
import { changeBlockers } from './read-blockers.js';
import { readName } from './read-name.js';
import { type CheckedLevel, tablesSchema } from './schema.js';
import { validate } from './validate.js';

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

function checkArea(place: string, area: Area, isCombo = false): Area {
  if (area.carries && !(isCombo && area.seeks))
    throw levelFault(`${place}.carries`, 'only a combo that seeks can carry');
  if (area.cells) checkPicture(`${place}.cells`, area.cells, 2 * LIMITS.boardSide - 1);
  const sides = [area.rows, area.columns, area.cells?.length, area.cells?.[0].length];
  if (sides.some((side) => side !== undefined && side % 2 === 0)) {
    throw levelFault(place, 'an area is centred on its piece, so its sizes must be odd');
  }
  return area;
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
  return effects;
}

function changeShapes(
  place: string,
  base: Tables['shapes'],
  changes: TableChanges['shapes'],
  rewards: string[],
  standard: Tables['shapes'],
): Tables['shapes'] {
  const shapes: Record<string, Shape> = { ...base };
  const removalsFirst = Object.entries(changes ?? {}).sort(([, a], [, b]) => Number(!b) - Number(!a));
  for (const [written, shape] of removalsFirst) {
    const name = readName(place, written, shapes);
    const here = `${place}.${name}`;
    if (shape === null) {
      delete shapes[pickName(place, 'shape', name, Object.keys({ ...standard, ...shapes }))];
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

function changeTables(place: string, preset: Preset, base: Tables, changes: TableChanges): Tables {
  const effects = changeEffects(`${place}.effects`, base.effects, changes.effects);
  const standard = presetTables(preset);
  if (Object.keys(effects).length > Object.keys(standard.effects).length + LIMITS.customSpecials)
    throw levelFault(`${place}.effects`, `the limit is ${LIMITS.customSpecials} new specials`);
  const names = [...Object.keys(effects), 'laser'];
  const combos = (changes.combos ?? []).map(({ pair, area }, index): Combo => {
    const here = `${place}.combos[${index + 1}]`;
    const [first, second] = pair.map((name) => pickName(here, 'special', name, names));
    return { pair: [first, second], area: checkArea(`${here}.area`, area, true) };
  });
  // Longer runs extend the last step, so a falling table would end in negative scores.
  requireRising(`${place}.scoring.runs`, changes.scoring?.runs);
  return {
    effects,
    shapes: changeShapes(`${place}.shapes`, base.shapes, changes.shapes, [...names, 'laserAcross'], standard.shapes),
    // A later combo for the same pair replaces the earlier one.
    combos: [...base.combos, ...combos],
    scoring: { ...base.scoring, ...changes.scoring },
    blockers: changeBlockers(`${place}.blockers`, base.blockers, changes.blockers, standard.blockers),
  };
}

/** The preset's tables as the plugins leave them, in order. */
export function pluginTables(preset: Preset, plugins: readonly Plugin[]): Tables {
  let tables = presetTables(preset);
  for (const { name, shapes, effects, combos, scoring, blockers } of plugins) {
    const place = `plugin ${name}`;
    const changes = validate(tablesSchema, { shapes, effects, combos, scoring, blockers }, place);
    tables = changeTables(place, preset, tables, changes as TableChanges);
  }
  return tables;
}

export function readRules(written: CheckedLevel['rules'], plugins: readonly Plugin[], refillsAtRandom: boolean): Rules {
  const { preset = 'classic', ...changes } = typeof written === 'string' ? { preset: written } : (written ?? {});
  return {
    ...presetSwitches(preset, refillsAtRandom),
    ...changes,
    ...changeTables('rules', preset, pluginTables(preset, plugins), changes as TableChanges),
  };
}
