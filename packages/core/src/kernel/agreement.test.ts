import { describe, expect, it } from 'vitest';
import type { Turn } from '../index.js';
import { playInLockstep } from '../testing/lockstep.js';
import { forAll } from '../testing/property.js';
import { buildLevel, type RecipeRanges, recipes } from '../testing/random-level.js';

const eventsOf = ({ steps, capped, rounds, state }: Turn) => [
  ...steps.flatMap((step) => {
    if (step.type === 'hit') return step.hits.map(({ blocker }) => blocker);
    if (step.type === 'create') return `${step.piece.special} made`;
    if (step.type !== 'combo') return step.type;
    return step.pieces
      .map(({ piece }) => piece.special?.replace(/.*Laser/, 'laser') ?? 'gem')
      .sort()
      .join('+');
  }),
  state.status,
  capped && 'capped',
  rounds === 0 && 'no round',
  rounds > 8 && 'top multiplier',
];

interface Family extends RecipeRanges {
  name: string;
  runs: number;
  /** What the games must include, so that agreement cannot come from nothing happening. */
  covers: string[];
}

const FAMILIES: Family[] = [
  {
    name: 'plain rules',
    side: [3, 9],
    maybe: ['holes', 'gaps', 'queues', 'noRefill', 'shuffle', 'moveLimit', 'goals'],
    runs: 60,
    covers: ['shuffle', 'won', 'lost', 'top multiplier'],
  },
  {
    name: 'rule switches',
    side: [2, 7],
    maybe: [
      'holes',
      'gaps',
      'noRefill',
      'swapIntoEmpty',
      'freeSwaps',
      'smallCap',
      'otherMinRun',
      'shuffle',
      'specials',
    ],
    runs: 80,
    covers: ['capped', 'no round'],
  },
  {
    name: 'specials and combos',
    side: [4, 9],
    colors: [3, 6],
    always: ['specials', 'drawnSpecials'],
    maybe: ['holes', 'locks', 'crates', 'jelly', 'queues', 'noRefill'],
    runs: 80,
    covers: [
      ...['rowLaser', 'columnLaser', 'bomb', 'rainbow'].map((special) => `${special} made`),
      ...['laser+laser', 'bomb+laser', 'bomb+bomb', 'gem+rainbow', 'laser+rainbow', 'bomb+rainbow', 'rainbow+rainbow'],
    ],
  },
  {
    name: 'even random refill, which the kernel plays in SIMD',
    side: [2, 14],
    colors: [3, 8],
    maybe: ['holes', 'specials', 'drawnSpecials', 'stones', 'swapIntoEmpty', 'freeSwaps', 'smallCap', 'goals'],
    runs: 80,
    covers: ['fire', 'capped', 'top multiplier'],
  },
  {
    name: 'blockers and slides',
    side: [4, 9],
    colors: [3, 5],
    always: ['diagonalSlide', 'crates', 'goals'],
    maybe: ['holes', 'gaps', 'stones', 'locks', 'jelly', 'ingredients', 'specials', 'queues', 'noRefill', 'shuffle'],
    runs: 60,
    covers: ['slide', 'deliver', 'crate', 'lock', 'jelly'],
  },
  {
    name: 'any mix of mechanics',
    side: [1, 9],
    colors: [1, 8],
    runs: 200,
    covers: ['fire', 'slide', 'capped', 'shuffle'],
  },
  { name: 'boards of 12 to 26 a side', side: [12, 26], colors: [5, 8], runs: 5, covers: ['clear'] },
  { name: '26x26', side: [26, 26], colors: [6, 8], always: ['specials', 'drawnSpecials'], runs: 2, covers: ['fire'] },
];

describe('the game and the kernel agree with the naive engine', () => {
  it.each(FAMILIES)('$name', ({ runs, covers, ...ranges }) => {
    const seen = new Set();
    forAll(recipes(ranges), runs, (recipe) => {
      for (const event of playInLockstep(buildLevel(recipe), 6).flatMap(eventsOf)) seen.add(event);
    });
    expect(covers.filter((event) => !seen.has(event))).toEqual([]);
  });
});
