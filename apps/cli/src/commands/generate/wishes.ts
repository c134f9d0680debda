// Turns the flags, and the project that the levels are written into, into a request.
import { type Level, makeLevel, type Plugin } from '@gemfall/core';
import { sharedOf } from '@gemfall/core/files';
import { BLOCKERS, type GenerateOptions } from '@gemfall/solver';
import { messageOf, usageFault } from '../../faults.js';
import { loadLevel } from '../../input/load.js';
import { pluginFormats } from '../../input/plugins.js';
import { findProject, targetOf } from '../../input/project.js';
import { sourceOf } from '../../input/sources.js';
import { botFor, botOfProject } from '../../lab/bots.js';
import type { LevelOptions } from '../../options/shared.js';

type Plain =
  'seed' | 'winRate' | 'rampTo' | 'shortest' | 'moves' | 'nodes' | 'attempts' | 'maxShuffles' | 'colors' | 'goal';
type Layout = 'portals' | 'belts' | 'openingMoves' | 'setUps' | 'symmetry' | 'randomFill' | 'blockers';

export interface WishFlags extends LevelOptions, Pick<GenerateOptions, Plain | Layout> {
  readonly out: string;
  readonly bot?: string;
  readonly rules?: string;
  readonly rulesFrom?: string;
  readonly template?: string;
  readonly size?: { width: number; height: number };
}

/** For a comma-separated list, in an option that may also be repeated. Rows' own names keep their case. */
export function blockerNames(text: string, earlier: string[] = []): string[] {
  const known = (name: string): string => [...BLOCKERS, 'none'].find((kind) => kind === name.toLowerCase()) ?? name;
  return [...earlier, ...text.split(',').map((name) => known(name.trim()))];
}

async function loadNamed(flag: string, name: string, flags: WishFlags, plugins: readonly Plugin[]): Promise<Level> {
  try {
    return loadLevel(await sourceOf(name), { ...flags, moves: undefined, plugins }).level;
  } catch (error) {
    throw usageFault(`${flag} ${name}: ${messageOf(error)}`);
  }
}

export function rulesOfLevel(level: Level): Pick<GenerateOptions, 'rules' | 'groups'> {
  const groups = level.groups.map(({ blocker, from, to, layers, colors, opensBy }) => {
    const size = { width: to.column - from.column + 1, height: to.row - from.row + 1 };
    return [blocker, { ...size, ...(colors ? { colors } : { layers }), ...(opensBy && { opensBy }) }];
  });
  return { rules: makeLevel(level).rules ?? 'classic', groups: Object.fromEntries(groups) };
}

/** A preset that is asked for takes the place of the project's, under the project's changes. */
export function designOfProject({
  out,
  rules: preset,
  colors,
  from,
}: Pick<WishFlags, 'out' | 'rules' | 'colors' | 'from'>): Pick<GenerateOptions, 'rules' | 'colors'> {
  const { rules, defaults } = sharedOf({ project: findProject(out)?.project, from, formats: pluginFormats() });
  const merged = preset && typeof rules === 'object' ? { ...rules, preset } : (preset ?? rules);
  const usual = typeof defaults?.colors === 'number' ? defaults.colors : undefined;
  return { rules: merged as GenerateOptions['rules'], colors: colors ?? usual };
}

/** `files` are those that the levels will be written to. */
export async function requestOf(
  flags: WishFlags,
  files: readonly string[],
  plugins: readonly Plugin[],
): Promise<GenerateOptions> {
  const { seed, winRate, rampTo, shortest, moves, nodes, attempts, maxShuffles, colors, goal, template, rulesFrom } =
    flags;
  const { portals, belts, openingMoves, setUps, symmetry, randomFill, blockers, size } = flags;
  if (flags.levelSeed !== undefined && (template === undefined || shortest === undefined))
    throw usageFault('--level-seed applies only to the --template of puzzles; --seed chooses the levels');
  const isPuzzle = shortest !== undefined;
  const bot = flags.bot ?? (isPuzzle ? undefined : botOfProject([flags.out]));
  return {
    ...{ seed, winRate, rampTo, shortest, moves, nodes, attempts, maxShuffles, colors, goal, plugins },
    ...{ portals, belts, openingMoves, setUps, symmetry, randomFill, ...size },
    count: files.length,
    bot: bot && botFor(bot),
    blockers: blockers?.filter((kind) => kind !== 'none'),
    bands: winRate || isPuzzle ? undefined : files.map(targetOf),
    ...(template === undefined
      ? designOfProject(flags)
      : { rules: flags.rules as never, template: await loadNamed('--template', template, flags, plugins) }),
    ...(rulesFrom !== undefined && rulesOfLevel(await loadNamed('--rules-from', rulesFrom, flags, plugins))),
  };
}
