import { describe, it } from 'vitest';
import { agree } from '../testing/agree.js';
import { CLASSIC_MECHANICS, MECHANICS, type MODERN_MECHANICS, type RecipeRanges } from '../testing/random-level.js';

/** For each mechanic, the classic ones that give it something to do, and then an event that shows it at work. */
const ALONE: Record<(typeof MODERN_MECHANICS)[number], [RecipeRanges['always'], string]> = {
  moss: [[], 'spread'],
  nests: [[], 'spread'],
  barrels: [[], 'barrel'],
  shields: [['drawnSpecials'], 'shield'],
  ice: [[], 'ice'],
  ownBlockers: [[], 'fog'],
  countdowns: [[], 'tick'],
  paint: [['drawnSpecials'], 'paint'],
  sources: [['diagonalSlide'], 'slide'],
  exits: [['ingredients', 'spawners'], 'deliver'],
  portals: [[], 'portal'],
  walls: [['diagonalSlide'], 'slide'],
  holesStopFalls: [['holes', 'diagonalSlide'], 'slide'],
  belts: [[], 'shift'],
  spawners: [['queues'], 'spawn'],
  propellers: [['specials', 'drawnSpecials'], 'seek'],
  ownSeekers: [[], 'seek'],
  laserAcross: [['specials'], 'create'],
  doubleBombs: [['drawnSpecials'], 'fuse'],
  tapToFire: [['drawnSpecials'], 'tap'],
  rainbowHitsBeside: [['drawnSpecials', 'crates'], 'crate'],
  blastsHitBareJelly: [['drawnSpecials', 'jelly', 'noRefill'], 'jelly'],
  finale: [['goals', 'moveLimit'], 'finale'],
  countedGoals: [['goals', 'drawnSpecials'], 'combo'],
};

describe('the game and the kernel agree with the naive engine', () => {
  it.each(Object.keys(ALONE) as (keyof typeof ALONE)[])('on %s', (mechanic) => {
    const [helpers = [], event] = ALONE[mechanic];
    agree({ side: [4, 7], colors: [4, 6], maybe: CLASSIC_MECHANICS, always: [mechanic, ...helpers] }, 10, [event]);
  });

  it('on nearly everything at once', () => {
    const always = MECHANICS.filter(
      (mechanic) => !['noRefill', 'otherMinRun', 'moveLimit', 'goals'].includes(mechanic),
    );
    agree({ side: [5, 9], colors: [3, 6], maybe: ['goals', 'moveLimit'], always }, 15, [
      'seek',
      'fuse',
      'portal',
      'shift',
    ]);
  });

  it('with boosters', () => {
    const boosters = ['hit', 'free', 'special', 'shuffle', 'moves'].map((type) => `${type} booster`);
    agree({ side: [2, 7] }, 80, boosters, 0.5);
  });

  // Columns are played 4 or 8 to a vector, and rows 16 or 32 to a column.
  it.each<RecipeRanges>([
    { side: [8, 10], height: [3, 6] },
    { side: [16, 18], height: [3, 6] },
    { side: [3, 6], height: [15, 18] },
    { side: [17, 26] },
  ])('on boards of %j', (ranges) => {
    agree({ ...ranges, colors: [5, 8] }, ranges.height ? 10 : 3, ['clear']);
  });
});
