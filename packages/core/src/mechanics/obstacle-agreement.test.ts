import { describe, it } from 'vitest';
import { agree } from '../testing/agree.js';
import { CLASSIC_MECHANICS, MECHANICS, type Mechanic, OBSTACLE_MECHANICS } from '../testing/random-level.js';

/** For each mechanic, others that give it something to do, and then events that show it at work. */
const ALONE: Record<(typeof OBSTACLE_MECHANICS)[number], [Mechanic[], string[]]> = {
  powerups: [
    ['drawnSpecials', 'specials', 'propellers'],
    ['fired by swap', 'combo'],
  ],
  colorless: [['drawnSpecials'], ['orb']],
  passives: [['drawnSpecials', 'tapToFire'], ['seed']],
  carries: [['drawnSpecials', 'colorless'], ['seek']],
  stacks: [
    ['locks', 'ice'],
    ['veil', 'tarp'],
  ],
  coats: [['spawners', 'drawnSpecials'], ['wax']],
  edges: [['diagonalSlide', 'holes', 'drawnSpecials'], ['edge']],
  groups: [['drawnSpecials'], ['group']],
  endless: [['propellers', 'goals'], ['vase']],
  opensBy: [['passives'], ['opens']],
  patience: [[], ['put action', 'spread']],
  leave: [['drawnSpecials'], ['leave action']],
  put: [['drawnSpecials'], ['put action']],
  fire: [['drawnSpecials'], ['burst', 'launch']],
};

describe('the game and the kernel agree with the naive engine', () => {
  it.each(OBSTACLE_MECHANICS)('on %s', (mechanic) => {
    const [helpers, events] = ALONE[mechanic];
    agree({ side: [4, 7], colors: [4, 6], maybe: CLASSIC_MECHANICS, always: [mechanic, ...helpers] }, 15, events);
  });

  it('on every obstacle at once, with boosters', () => {
    const always = [...OBSTACLE_MECHANICS, 'drawnSpecials'] as const;
    agree({ side: [5, 9], colors: [4, 6], maybe: MECHANICS, always }, 30, ['collapse', 'opens', 'launch', 'edge'], 0.3);
  });
});
