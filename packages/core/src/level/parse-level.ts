import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import type { Plugin } from '../rules/plugin.js';
import { checkDrawing } from './drawing.js';
import { findName, levelFault, requireRising } from './fault.js';
import { checkHeld } from './held.js';
import { LEVEL_VERSION, type Level } from './level.js';
import { copyPlainData } from './plain-data.js';
import { checkFlow, readFlow } from './read-flow.js';
import { readGoals } from './read-goals.js';
import { readGroups } from './read-groups.js';
import { readCovers, readLayer } from './read-layers.js';
import { choosePlugins } from './read-plugins.js';
import { endsInRandom, readRefill } from './read-refill.js';
import { readRules } from './read-rules.js';
import { readSpawners } from './read-spawners.js';
import { readWalls } from './read-walls.js';
import { requireParseOptions } from './require-parsed.js';
import { readBoard, type Translate } from './rows.js';
import { rulesSchema } from './rules-schema.js';
import { type CheckedLevel, levelSchema } from './schema.js';
import { COLORS, MAX_LAYERS } from './tile.js';
import { validate } from './validate.js';

export interface ParseOptions {
  /** Rule extensions. A level that lists `plugins` takes those it names; any other takes them all. */
  readonly plugins?: readonly Plugin[];
}

export const DEFAULT_COLOR_COUNT = 6;

function readColors(written: CheckedLevel['colors'] = DEFAULT_COLOR_COUNT): number[] {
  const weights = COLORS.map((color, index) =>
    typeof written === 'number' ? Number(index < written) : (written[color] ?? 0),
  );
  if (weights.every((weight) => weight === 0)) throw levelFault('colors', 'at least one colour needs a weight above 0');
  return weights;
}

/** Checks a level's data, as a JSON or YAML file holds it, and fills in the defaults. Throws a GemfallError. */
export function parseLevel(data: unknown, options: ParseOptions = {}): Level {
  return parseTranslated(data, options);
}

export function parseTranslated(data: unknown, options: ParseOptions, translate?: Translate): Level {
  const level = parseAnyDrawing(data, options, translate);
  checkDrawing(level);
  return level;
}

/** Checks everything but whether the drawing is fit to start a game. */
export function parseAnyDrawing(data: unknown, options: ParseOptions, translate?: Translate): Level {
  requireParseOptions(options);
  if (!isRecord(data)) throw levelFault('', `a level is an object with a board, not ${quote(data)}`);
  const version = Object.entries(data).find(([key]) => key.toLowerCase() === 'version')?.[1] ?? LEVEL_VERSION;
  // Checked first, since a newer format's keys would otherwise be reported as typing mistakes.
  if (version !== LEVEL_VERSION && version !== `${LEVEL_VERSION}`) {
    throw levelFault('version', `this release reads level version ${LEVEL_VERSION}, not ${quote(version)}`);
  }
  for (const written of Object.keys(data)) {
    const key = findName(written, Object.keys(rulesSchema.properties ?? {}));
    if (key) throw levelFault(key, 'this key belongs under rules');
  }
  const file = validate(levelSchema, data, '');
  requireRising('stars', file.stars);
  const plugins = choosePlugins(file.plugins, options.plugins ?? []);
  const rules = readRules(file.rules, plugins, endsInRandom(file.refill));
  const spelling = { specials: rules.effects, blockers: rules.blockers, translate };
  const board = readBoard(file.board, spelling);
  const size = { width: board[0].length, height: board.length };
  const covers = readCovers(file, board, rules.blockers);
  const flow = readFlow(file, board);
  const level: Level = {
    name: String(file.name ?? ''),
    ...size,
    board,
    jelly: readLayer('jelly', file.jelly, size, MAX_LAYERS),
    covers,
    paint: readLayer('paint', file.paint, size, 1),
    ...flow,
    ...readWalls(file.walls, board, rules.blockers),
    groups: readGroups(file.groups, { board, covers, belts: flow.belts }, rules),
    spawners: readSpawners(file.spawners, board, spelling),
    moves: file.moves ?? null,
    colors: readColors(file.colors),
    reserveColors: file.reserveColors ?? null,
    seed: file.seed ?? null,
    reseed: file.reseed ?? false,
    stars: file.stars ?? [],
    par: file.par ?? null,
    rules,
    refill: readRefill(file.refill, size, spelling, plugins),
    goals: readGoals(file.goals, size, rules, plugins),
    plugins,
    ...(file.meta === undefined ? {} : { meta: copyPlainData(file.meta, 'meta') }),
  };
  checkFlow(level);
  checkHeld(level);
  return level;
}
