// Builds level.schema.json from the schemas that parseLevel checks. `npm run refresh` writes the file.
import { goalSchemas, levelSchema, modernGoalSchemas, queuesSchema } from '../schema.js';
import { names, object, open, text } from '../schema-parts.js';

const DESCRIPTIONS: Record<string, string> = {
  $schema: 'Where an editor finds this schema.',
  version: 'The version of the level format.',
  name: 'Shown to players and in reports.',
  board:
    'Rows, top first. R B G Y P O W C or 1-8: gems. ?: random gem. . or 0: empty. _: hole. R- R| R+ *: lasers, bomb, rainbow. X to X9: crate. S: stone. I: ingredient. R(9): countdown. ?+: a special of a random colour. Under modern, R^: propeller. M N D H: moss, nest, barrel, shield. Where cells are separated, a blocker may be its name and layers, as gum2. A colorless special is its symbol alone.',
  moves: 'The move limit. Without it there is none.',
  colors: 'What is drawn at random: the first n colours (default 6), or a weight for each.',
  reserveColors:
    'The colours that a ? falls back on when no drawn one fits. Only games saved under rules version 1 need it.',
  seed: 'Decides ? cells, random refill and shuffles. Without it, each attempt gets a new deal.',
  rules: 'A preset (default classic), or a preset with changes.',
  reseed: 'Whether each attempt gets a new deal even though the level names a seed.',
  stars: 'The scores that earn each star.',
  par: 'The number of moves to aim for.',
  refill: 'Where new pieces come from: random (default), none, a queue for each column, or a plugin source.',
  jelly: 'Layers of jelly under each cell, 0 to 9, in rows like the board.',
  locks: '1 for each locked cell, in rows like the board.',
  covers: 'For each cover or coat, such as ice, its layers on each cell, 0 to 9, in rows like the board.',
  paint: '1 for each cell that starts painted, in rows like the board.',
  sources: 'The cells or ranges (a1:c1) where pieces enter. Default: the top cell of each column.',
  exits: 'The cells or ranges where ingredients leave. Default: the lowest cell of each column.',
  portals: 'Pairs such as a3-e1: pieces fall from the first cell into the second.',
  walls:
    'Pairs of neighbours such as b1-b2. Nothing swaps, falls or spreads between them. b1-b2=fence2 is an edge, which can be broken.',
  belts: 'Loops, each a list of cells and ranges, whose contents move on by one cell after every move.',
  groups: 'Each joins a rectangle of cells, all drawn with one layer of its blocker, into one object.',
  spawners: 'Each turns some of the entering gems into its piece.',
  goals: 'All must hold to win. With none, the level is played for score.',
  plugins: 'The names of the rule extensions that the level needs.',
  meta: 'Anything else worth keeping. The game ignores it.',
};

export function levelJsonSchema(): object {
  const standardGoals = { ...goalSchemas, ...modernGoalSchemas };
  const standardType = names(Object.keys(standardGoals));
  const pluginGoal = open(object({ type: { ...text, not: names(Object.keys(goalSchemas)) } }, {}));
  const loose = levelSchema.properties ?? {};
  const properties = {
    ...loose,
    refill: { anyOf: [loose.refill.anyOf?.[0], queuesSchema, open(object({ source: text }, {}))] },
    goals: { ...loose.goals, items: { anyOf: [...Object.values(standardGoals), pluginGoal] } },
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Gemfall level',
    ...levelSchema,
    properties: Object.fromEntries(
      Object.entries(properties).map(([key, schema]) => [key, { description: DESCRIPTIONS[key], ...schema }]),
    ),
    // A level that lists no plugins has only standard goals, so an editor can flag a mistyped one.
    if: { properties: { plugins: true }, required: ['plugins'] },
    else: {
      properties: {
        goals: {
          type: 'array',
          items: { type: 'object', properties: { type: standardType }, anyOf: Object.values(standardGoals) },
        },
      },
    },
  };
}
