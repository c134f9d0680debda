import { LIMITS } from '@gemfall/core';
import { checkBand } from '../analysis/band.js';
import { checkFraction, checkWhole } from '../analysis/option-checks.js';
import { checkBot } from '../bots/own-bot.js';
import { requireLevel, requireOptions } from '../work/arguments.js';
import { checkChoice, optionFault } from '../work/options.js';
import { BREAKABLE, Palette } from './design/brushes.js';
import { type GenerateOptions, GOAL_KINDS, type GroupShape, SET_UPS, SYMMETRIES } from './request.js';

const MAX_LEVELS = 100_000;
const MIN_SIDE = 4;
const MAX_SHORTEST = 15;
const MAX_MOVES = 200;

function checkValues(options: GenerateOptions): void {
  checkWhole('count', options.count, 1, MAX_LEVELS);
  checkWhole('seed', options.seed);
  checkWhole('width', options.width, MIN_SIDE, LIMITS.boardSide);
  checkWhole('height', options.height, MIN_SIDE, LIMITS.boardSide);
  checkWhole('colors', options.colors, 3, 8);
  checkWhole('moves', options.moves, options.shortest ?? 1, MAX_MOVES);
  checkWhole('shortest', options.shortest, 1, MAX_SHORTEST);
  for (const name of ['openingMoves', 'nodes', 'attempts'] as const) checkWhole(name, options[name], 1);
  checkWhole('helpers.count', options.helpers?.count, 1);
  checkBot(options.bot);
  const isShape = (shape: GroupShape): boolean =>
    [shape?.width, shape?.height].every((side) => Number.isInteger(side) && side > 0);
  if (!Object.values(options.groups ?? {}).every(isShape))
    throw optionFault('groups must each have a width and a height');
  checkChoice('goal', options.goal, GOAL_KINDS);
  checkChoice('symmetry', options.symmetry, SYMMETRIES);
  if (options.blockers?.some((name) => typeof name !== 'string')) throw optionFault('blockers must be names');
  for (const setUp of options.setUps ?? []) checkChoice('a set-up', setUp, SET_UPS);
  checkFraction('maxShuffles', options.maxShuffles);
  for (const band of options.bands ?? []) {
    if (band && !Array.isArray(band)) throw optionFault('bands must be a list of bands');
    checkBand('a band', band);
  }
  checkBand('winRate', options.winRate);
  checkBand('rampTo', options.rampTo);
}

/** Refuses values out of range and wishes that contradict each other. */
export function checkRequest(options: GenerateOptions): void {
  requireOptions(options, 'plugins', 'blockers', 'setUps', 'winRate', 'rampTo', 'bands');
  if (options.template) requireLevel(options.template);
  checkValues(options);
  const exclude = (name: keyof GenerateOptions, others: (keyof GenerateOptions)[], why: string): void => {
    const other = options[name] ? others.find((key) => options[key] !== undefined) : undefined;
    if (other) throw optionFault(`${name} and ${other} cannot be combined: ${why}`);
  };
  exclude('shortest', ['winRate', 'rampTo', 'bot'], 'a puzzle is proved, not played by a bot');
  exclude(
    'template',
    ['width', 'height', 'colors', 'rules', 'groups', 'goal', 'blockers', 'portals', 'belts'],
    'the template settles that',
  );
  exclude('randomFill', ['shortest', 'openingMoves', 'setUps', 'symmetry'], 'the gems would differ at each attempt');
  if (options.rampTo && !options.winRate) throw optionFault('rampTo needs winRate, the band of the first level');
  const { named, own, isBreakable } = new Palette(options, options.plugins ?? []);
  if (options.goal === 'crates' && named?.includes('crate') === false)
    throw optionFault('the crates goal needs crates among the blockers');
  if ((options.goal === 'break' || options.goal === 'destroy') && !(named ?? [...own, ...BREAKABLE]).some(isBreakable))
    throw optionFault(
      named
        ? `the ${options.goal} goal needs one of moss, barrels, shields, ice or another that can be broken among the blockers`
        : `rules must be modern or powerups, or have obstacles of their own, for the ${options.goal} goal`,
    );
  if (options.goal === 'ingredients' && (options.symmetry ?? 'mirror') !== 'mirror')
    throw optionFault('ingredients start at the top, so they allow only mirror symmetry');
}
