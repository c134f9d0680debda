// Builds project.schema.json and resolved.schema.json. `npm run refresh` writes the files.
import { WAYS_TO_HIT } from '../../level/rules-schema.js';
import {
  anything,
  either,
  flag,
  list,
  names,
  nothing,
  number,
  object,
  type Schema,
  text,
} from '../../level/schema-parts.js';
import { COLORS } from '../../level/tile.js';
import { presetSwitches } from '../../rules/standard.js';
import { PLACES } from '../../rules/tables.js';
import { projectSchema } from '../project/schema.js';

const DRAFT = 'http://json-schema.org/draft-07/schema#';

const PROJECT_KEYS: Record<string, string> = {
  $schema: 'Where an editor finds this schema.',
  version: 'The version of the project format.',
  rules: "The pack's rules. A level's own rules are changes to these.",
  defaults: 'Keys of a level, for each level that does not give them.',
  order: 'The levels in the order of play. Those left out follow, by name.',
  targets: 'The band of win rates for each level, such as 0.3-0.45. The key "default" is for the others.',
  bot: 'The bot that measures levels, unless --bot names another.',
  skin: "Names and pictures of pieces. A picture's path starts at the project's folder.",
  files: "For levels in a studio's own form: keys, legend and firstRow map JSON or YAML, or from names a format.",
};

export function projectJsonSchema(): object {
  // A key with nothing under it is allowed, as when all its lines are comments.
  const described = Object.entries(projectSchema.properties ?? {}).map(([key, schema]) => [
    key,
    { description: PROJECT_KEYS[key], ...either(schema, nothing) },
  ]);
  return { $schema: DRAFT, title: 'Gemfall project', ...projectSchema, properties: Object.fromEntries(described) };
}

const all = (fields: Record<string, Schema>): Schema => object(fields, {});
const about = (description: string, schema: Schema): Schema => ({ description, ...schema }) as Schema;
const orNull = (schema: Schema): Schema => either(schema, nothing);
const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` }) as Schema;
const integer: Schema = { type: 'integer' };
const color = names(COLORS);
const [position, thing, area, goal] = ['Position', 'Thing', 'Area', 'Goal'].map(ref);
const actions = list(ref('Action'));
const ends = { from: position, to: position };
const picture = about('Rows of # and . marks.', list(text));
const KINDS = ['hole', 'empty', 'gem', 'random', 'special', 'ingredient', 'blocker', 'cover', 'coat', 'jelly', 'paint'];

const definitions = {
  Position: about('Counted from 0, from the top left.', all({ row: integer, column: integer })),
  Thing: all({
    kind: about(
      'random is a gem of a colour that chance picks; it may be a special, or have a countdown.',
      names(KINDS),
    ),
    ...{ color: orNull(color), special: orNull(text), countdown: integer, blocker: orNull(text), layers: integer },
  }),
  Area: all({
    ...{ rows: integer, columns: integer, cells: picture, color: orNull(names(['commonest', 'own'])), board: flag },
    ...{ seeks: integer, carries: about('A special\'s name, or "partner" for the other of a combo.', orNull(text)) },
  }),
  Goal: all({
    ...{ type: text, color: orNull(color), blocker: orNull(text), special: orNull(text), pair: list(text) },
    count: about('Null for all there is.', orNull(integer)),
    name: about("With options, for the type custom: a plugin's goal.", orNull(text)),
    options: anything,
  }),
  Action: all({
    ...{ type: names(['leave', 'put', 'fire']), things: about('Chance picks one for each cell.', list(thing)) },
    ...{ count: integer, all: flag, within: orNull(integer), area: orNull(area) },
  }),
};

const switches = Object.entries(presetSwitches('modern', true)).map(([key, value]) => [
  key,
  typeof value === 'boolean' ? flag : integer,
]);

const rules = all({
  ...Object.fromEntries(switches),
  scoring: all({
    runs: list(integer),
    blasted: integer,
    cleared: integer,
    multipliers: list(integer),
    spareMove: integer,
  }),
  shapes: list(
    all({ name: text, run: integer, runs: integer, cells: picture, priority: number, reward: orNull(text) }),
  ),
  effects: list(all({ name: text, symbol: text, colorless: flag, passive: flag, area, onBreak: actions })),
  combos: about('A later one for the same pair replaces an earlier.', list(all({ pair: list(text, 2, 2), area }))),
  blockers: list(
    all({
      ...{ name: text, symbol: orNull(text), place: names(PLACES), hitBy: list(names(WAYS_TO_HIT)) },
      ...{ spreads: orNull(text), color: orNull(color), stopsLasers: flag, hides: flag, endless: flag },
      ...{ patience: integer, opensBy: orNull(goal), onHit: actions, onBreak: actions, onIdle: actions },
    }),
  ),
});

const cell = all({
  ...{ row: integer, column: integer, content: thing },
  covers: about('Coats and covers, from the lowest to the top one.', list(all({ name: text, layers: integer }))),
  ...{ jelly: integer, paint: flag, source: flag, exit: flag },
});

export const resolvedJsonSchema = (): object => ({
  ...{ $schema: DRAFT, title: 'Gemfall resolved level', definitions },
  ...all({
    ...{ format: names(['gemfall-resolved']), version: integer, rulesVersion: integer },
    ...{ name: text, width: integer, height: integer, moves: about('Null for no limit.', orNull(integer)) },
    seed: about('Null if every attempt gets a new deal, as it also does with reseed.', orNull(integer)),
    ...{ reseed: flag, stars: list(integer), par: orNull(integer) },
    ...{ colors: list(all({ color, weight: number })), reserveColors: list(color), goals: list(goal) },
    cells: about('One for each place, holes too, at row * width + column.', list(cell)),
    ...{
      portals: list(all(ends)),
      walls: list(all(ends)),
      edges: list(all({ ...ends, blocker: text, layers: integer })),
    },
    groups: list(all({ ...ends, blocker: text, layers: integer, colors: list(color), opensBy: orNull(goal) })),
    belts: list(all({ cells: list(position) })),
    spawners: list(
      all({
        ...{ piece: thing, at: list(position), every: orNull(integer), min: integer },
        ...{ max: orNull(integer), total: orNull(integer), share: number },
      }),
    ),
    refill: all({
      queues: about('One for each column, or none.', list(all({ pieces: list(thing) }))),
      visible: integer,
      source: about("random, none, or a plugin's source.", all({ name: text, options: anything })),
    }),
    ...{ rules, plugins: list(text), meta: anything },
  }),
});
