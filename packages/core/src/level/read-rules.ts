import { CATALOGUE } from '../rules/catalogue.js';
import { pictureCells } from '../rules/picture.js';
import type { Plugin } from '../rules/plugin.js';
import { type Preset, presetSwitches, presetTables } from '../rules/standard.js';
import type { Combo, Rules, Shape, TableChanges, Tables } from '../rules/tables.js';
import { levelFault, pickName, requireRising } from './fault.js';
import { LIMITS } from './level.js';
import { linkTables } from './link-tables.js';
import { checkArea, checkPicture, linkArea } from './read-area.js';
import { changeBlockers } from './read-blockers.js';
import { readEntries } from './read-cells.js';
import { changeEffects } from './read-effects.js';
import { readName } from './read-name.js';
import { tablesSchema } from './rules-schema.js';
import type { CheckedLevel } from './schema.js';
import { validate } from './validate.js';

const MAX_SHAPE_SIDE = 5;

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
    return { pair: [first, second], area: linkArea(`${here}.area`, checkArea(`${here}.area`, area), effects, true) };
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

/** The catalogue's rows that a level names, in the order named, each after the one that it needs. */
function catalogueRows(written: string | readonly string[]): TableChanges {
  const { effects, blockers, needs } = CATALOGUE;
  const known = Object.keys({ ...effects, ...blockers });
  const names = readEntries('rules.catalogue', written, LIMITS.customBlockers, (name, place) =>
    pickName(place, 'name', name, known),
  ).flatMap((name) => [needs[name] ?? name, name]);
  const rowsOf = <Row>(table: Readonly<Record<string, Row>>): Record<string, Row> =>
    Object.fromEntries(names.filter((name) => table[name]).map((name) => [name, table[name]]));
  return { effects: rowsOf(effects), blockers: rowsOf(blockers) };
}

export function readRules(written: CheckedLevel['rules'], plugins: readonly Plugin[], refillsAtRandom: boolean): Rules {
  const {
    preset = 'classic',
    catalogue,
    ...changes
  } = typeof written === 'string' ? { preset: written } : (written ?? {});
  const standard = pluginTables(preset, plugins);
  const base = catalogue ? changeTables('rules.catalogue', preset, standard, catalogueRows(catalogue)) : standard;
  return {
    ...presetSwitches(preset, refillsAtRandom),
    ...changes,
    ...linkTables(changeTables('rules', preset, base, changes as TableChanges)),
  };
}
