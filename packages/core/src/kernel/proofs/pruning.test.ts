import { describe, expect, it } from 'vitest';
import { parseLevel } from '../../index.js';
import type { FullKernel, State } from '../../internal.js';
import { movesToWin, packed, randomWalk } from '../../testing/explore.js';
import { forAll } from '../../testing/property.js';
import {
  buildLevel,
  CLASSIC_MECHANICS,
  MODERN_MECHANICS,
  OBSTACLE_MECHANICS,
  type Recipe,
  type RecipeRanges,
  recipes,
} from '../../testing/random-level.js';
import { after, goalsLeftOf, movesOf, startKernel } from '../../testing/simulate.js';

const except = (...left: string[]) => CLASSIC_MECHANICS.filter((mechanic) => !left.includes(mechanic));

const EVEN_HANDED = ['ice', 'barrels', 'stacks', 'coats', 'endless', 'opensBy'] as const;

/** Mixes of classic mechanics, then each other one with little else, since any that rules a shortcut out hides the rest. */
function forEachMechanic(ranges: RecipeRanges, runs: number, check: (recipe: Recipe) => void) {
  forAll(recipes(ranges), runs, check);
  for (const mechanic of [...MODERN_MECHANICS, ...OBSTACLE_MECHANICS]) {
    const always = [...(ranges.always ?? []), mechanic];
    forAll(recipes({ ...ranges, always, maybe: ['queues', 'drawnSpecials'] }), runs / 3, check);
  }
}

function isDeadEnd(file: object) {
  const [kernel, state] = startKernel(parseLevel({ refill: 'none', ...file }));
  return kernel.createDeadEndTest()?.(state) ?? false;
}

describe('the dead-end test', () => {
  it('never gives up on a state that can be won', () => {
    let flagged = 0;
    const ranges = {
      side: [3, 4],
      colors: [2, 4],
      always: ['goals', 'noRefill'],
      maybe: except('freeSwaps', 'moveLimit'),
    } as const;
    forEachMechanic(ranges, 120, (recipe) => {
      const [kernel, states] = randomWalk(recipe, 3);
      const test = kernel.createDeadEndTest();
      for (const state of states.filter((each) => test?.(each))) {
        flagged++;
        expect(movesToWin(kernel, state, 3)).toBe(Number.POSITIVE_INFINITY);
      }
    });
    expect(flagged).toBeGreaterThan(20);
  });

  it('lets six reds collect seven where a laser can be made', () => {
    const file = { board: ['R Y R R', 'R R B R'], goals: [{ type: 'collect', color: 'red', count: 7 }] };
    const [kernel, state] = startKernel(parseLevel({ ...file, refill: 'none' }));
    expect([movesToWin(kernel, state, 3), isDeadEnd(file)]).toEqual([2, false]);
    expect(isDeadEnd({ ...file, rules: 'plain' })).toBe(true);
  });

  it.each([
    [
      'a spawner gives a colour that is never drawn',
      { board: ['B B G B'], refill: 'random', colors: { blue: 1, green: 1 }, spawners: [{ piece: 'R|', min: 3 }] },
      { type: 'collect', color: 'red', count: 3 },
    ],
    ['moss grows over the last gem of a colour', { board: ['M R _ B B G B'] }, { type: 'clear', color: 'red' }],
  ])('knows that %s', (_, settings, goal) => {
    const { blockers } = parseLevel({ rules: 'modern', board: 'R' }).rules;
    const file = { refill: 'none', rules: { preset: 'plain', blockers }, goals: [goal], ...settings };
    expect([movesToWin(...startKernel(parseLevel(file)), 1), isDeadEnd(file)]).toEqual([1, false]);
  });

  it('sees a colour that is too scarce to clear, counting the queues', () => {
    const file = { board: ['R R B G'], rules: 'plain', goals: [{ type: 'clear', color: 'red' }] };
    expect(isDeadEnd(file)).toBe(true);
    expect(isDeadEnd({ ...file, refill: { queues: ['', '', 'R', ''] } })).toBe(false);
    expect(isDeadEnd({ ...file, refill: 'random' })).toBe(false);
    expect(isDeadEnd({ ...file, refill: 'random', colors: { blue: 1, green: 1 } })).toBe(true);
  });
});

describe('moves said to commute', () => {
  it('are legal in either order and reach the same state', () => {
    let pairs = 0;
    forEachMechanic({ side: [3, 10], colors: [4, 7], maybe: except('moveLimit') }, 80, (recipe) => {
      const [kernel, states] = randomWalk(
        { ...recipe, width: recipe.width + 4, height: Math.min(recipe.height, 5) },
        1,
      );
      const state = states[states.length - 1];
      const played = movesOf(kernel, state)
        .filter((_, index, all) => index % Math.ceil(all.length / 10) === 0)
        .map((move) => ({ move, next: after(kernel, state, move), footprint: kernel.lastTurn.footprint }));
      for (const [index, first] of played.entries()) {
        for (const second of played.slice(0, index)) {
          // A search stops at a win, and a board that is won is not shuffled.
          if (
            !kernel.commutes(first.footprint, second.footprint) ||
            kernel.isWon(first.next) ||
            kernel.isWon(second.next)
          )
            continue;
          pairs++;
          expect(
            movesOf(kernel, first.next).includes(second.move) && movesOf(kernel, second.next).includes(first.move),
          ).toBe(true);
          expect(packed(kernel, after(kernel, first.next, second.move))).toBe(
            packed(kernel, after(kernel, second.next, first.move)),
          );
        }
      }
    });
    expect(pairs).toBeGreaterThan(100);
  });
});

describe('dropping mirrored moves', () => {
  function keptMoves(kernel: FullKernel, state: State) {
    const moves = kernel.createMoveList();
    return [...moves.subarray(0, kernel.dropMirroredMoves(state, moves, kernel.listMoves(state, moves)))];
  }

  it('drops only moves whose outcome mirrors that of a move it keeps', () => {
    let dropped = 0;
    forAll(
      recipes({
        side: [2, 4],
        colors: [3, 4],
        always: ['noRefill'],
        maybe: [...except('moveLimit', 'otherMinRun'), ...EVEN_HANDED],
      }),
      600,
      (recipe) => {
        const half = buildLevel(recipe);
        // A middle column of a colour of its own keeps the two halves from forming a run.
        const mirror = <Cell>(rows: readonly (readonly Cell[])[] | undefined, middle: (row: number) => Cell) =>
          rows?.map((cells, row) => [...cells, middle(row), ...cells.toReversed()]);
        const { queues } = half.refill;
        const [kernel, state] = startKernel(
          parseLevel({
            ...half,
            board: mirror(half.board, (row) => 'WWC'[row % 3]),
            jelly: mirror(half.jelly, () => 0),
            locks: mirror(half.locks, () => 0),
            paint: mirror(half.paint, () => 0),
            covers: Object.fromEntries(
              Object.entries(half.covers ?? {}).map(([name, rows]) => [name, mirror(rows, () => 0)]),
            ),
            refill: { ...half.refill, queues: [...queues, [], ...queues] },
          }),
        );
        const outcomeOf = (move: number, isMirrored: boolean) => {
          const next = after(kernel, state, move);
          const rows = kernel.rows(next).map((row) => (isMirrored ? row.split(' ').reverse().join(' ') : row));
          return `${rows} ${kernel.score(next)} ${goalsLeftOf(kernel, next)}`;
        };
        const kept = keptMoves(kernel, state);
        const lost = movesOf(kernel, state).filter((move) => !kept.includes(move));
        if (lost.length === 0) return;
        dropped += lost.length;
        expect(kept.map((move) => outcomeOf(move, true))).toEqual(
          expect.arrayContaining(lost.map((move) => outcomeOf(move, false))),
        );
      },
    );
    expect(dropped).toBeGreaterThan(50);
  });

  it.each([
    ['halves the moves of a symmetric board', {}, 1],
    ['stops at uneven jelly', { jelly: ['000000000', '100000000'] }, 2],
    ['stops at a random refill', { refill: 'random' }, 2],
    ['stops at a shuffle', { rules: { preset: 'plain', shuffle: true } }, 2],
    ['stops at slides, which take from the left', { rules: { preset: 'plain', diagonalSlide: true } }, 2],
    ['stops at specials, which are placed leftmost', { rules: { diagonalSlide: false } }, 2],
  ])('%s', (_, settings, count) => {
    const file = { board: ['. . . . . . . . .', 'R R B R S R B R R'], rules: 'plain', refill: 'none', ...settings };
    expect(keptMoves(...startKernel(parseLevel(file)))).toHaveLength(count);
  });
});
