import type { NaiveRuleChanges } from '../naive/level.js';
import { drawObstacles } from './obstacles.js';
import { type Draw, OBSTACLE_MECHANICS } from './recipe.js';

/** Between them these rows use every key of the blocker table. */
const OWN_BLOCKERS: NaiveRuleChanges['blockers'] = {
  fog: { place: 'cover', hitBy: ['beside', 'blast'], hides: true },
  blueWrap: { place: 'cover', hitBy: ['run', 'beside'], color: 'blue' },
  redBox: { symbol: 'A', place: 'fixed', hitBy: ['beside'], color: 'red' },
  slime: { symbol: 'E', place: 'loose', hitBy: ['beside', 'blast'], spreads: 'slime' },
  mirror: { symbol: 'F', place: 'fixed', hitBy: ['blast'], stopsLasers: true },
};

/** Changes to the standard rows, which an engine might take for granted. */
const CHANGED_BLOCKERS: readonly NaiveRuleChanges['blockers'][] = [
  {},
  { crate: { hitBy: ['blast'], stopsLasers: true }, lock: { hitBy: ['beside'], hides: true } },
  { crate: { place: 'loose' }, stone: { hitBy: ['beside'] }, lock: { hitBy: [] } },
  { crate: { color: 'red' }, stone: { spreads: 'crate' }, lock: { color: 'blue' } },
];

const OWN_SEEKERS: readonly Pick<NaiveRuleChanges, 'effects' | 'combos'>[] = [
  { effects: { dart: { symbol: '%', area: { rows: 1, seeks: 2 } } } },
  { effects: { dart: { symbol: '%', area: { color: 'own', seeks: 1 } }, bomb: { area: { columns: 3, seeks: 1 } } } },
  {
    effects: { dart: { symbol: '%', area: { cells: ['#'], seeks: 9 } } },
    combos: [{ pair: ['laser', 'dart'], area: { columns: 1, seeks: 2, carries: true } }],
  },
];

export function drawRules(draw: Draw): NaiveRuleChanges {
  const isModern = draw.has('moss', 'nests', 'barrels', 'shields', 'ice', 'propellers', 'powerups');
  const shapes = {
    ...(isModern && !draw.has('propellers') && { square: null }),
    ...(draw.has('laserAcross') && { four: { run: 4, priority: 10, reward: 'laserAcross' } }),
  };
  const modernSwitches = (['tapToFire', 'rainbowHitsBeside', 'blastsHitBareJelly', 'finale', 'doubleBombs'] as const)
    .filter((name) => isModern || draw.has(name))
    .map((name) => [name, draw.has(name)]);
  const rules: NaiveRuleChanges = {
    ...(isModern && { preset: draw.has('powerups') ? 'powerups' : 'modern' }),
    specials: draw.has('specials'),
    diagonalSlide: draw.has('diagonalSlide'),
    swapIntoEmpty: draw.has('swapIntoEmpty'),
    freeSwaps: draw.has('freeSwaps'),
    shuffle: draw.has('shuffle'),
    minRun: draw.minRun,
    maxCascades: draw.has('smallCap') ? 1 + draw.dice.below(3) : 12,
    ...Object.fromEntries(modernSwitches),
    ...(draw.has('holesStopFalls') && { fallPastHoles: false }),
    ...(Object.keys(shapes).length > 0 && { shapes }),
    ...(draw.has('ownSeekers') && draw.dice.pick(OWN_SEEKERS)),
    ...(draw.has('ownBlockers') && { blockers: { ...OWN_BLOCKERS, ...draw.dice.pick(CHANGED_BLOCKERS) } }),
  };
  if (!draw.has(...OBSTACLE_MECHANICS)) return rules;
  const { effects, combos, blockers } = drawObstacles(draw);
  return {
    ...rules,
    effects: { ...rules.effects, ...effects },
    combos: [...(rules.combos ?? []), ...combos],
    blockers: { ...rules.blockers, ...blockers },
  };
}
