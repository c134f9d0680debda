import { describe, expect, it } from 'vitest';
import { parseLevel, parseMove } from '../../index.js';
import type { AppraisalWeights } from '../../internal.js';
import { squaresOf } from '../../testing/boards.js';
import { randomWalk } from '../../testing/explore.js';
import { exchange, type Square, type Squares } from '../../testing/naive/board.js';
import { runsThrough } from '../../testing/naive/runs.js';
import { forAll } from '../../testing/property.js';
import { recipes } from '../../testing/random-level.js';
import { moveNamesOf, startKernel } from '../../testing/simulate.js';
import { type SetUps, SURVEY_KEYS } from './survey.js';

const start = (board: string[], settings = {}) => startKernel(parseLevel({ board, refill: 'none', ...settings }));

function shapeAt(board: Squares, square: Square): keyof SetUps | null {
  const runs = runsThrough(board, square, 3);
  if (runs.some(({ length }) => length >= 5)) return 'five';
  if (runs.length === 2) return runs.some((run) => run.slice(1, -1).includes(square)) ? 'tee' : 'ell';
  return runs[0]?.length === 4 ? 'four' : null;
}

describe('estimates', () => {
  it.each([
    ['clustered', ['R R B G', 'R R G B', 'B G B G'], 1],
    ['in a winding chain', ['R R _ R', 'B R R G', 'G B R R'], 2],
    ['scattered', ['R B R G', 'G R B R', 'B G B G'], 4],
  ])('count the clusters of targets that are %s', (_, board, clusters) => {
    const [kernel, state] = start(board, { goals: [{ type: 'clear', color: 'red' }] });
    expect(kernel.countTargetClusters(state)).toBe(clusters);
  });

  it('rate jelly in a corner, and an ingredient high up, as more work', () => {
    const effort = (board: string[], type: string, settings = {}) => {
      const [kernel, state] = start(board, { goals: [{ type }], ...settings });
      return kernel.goalEffort(state, 0);
    };
    const jellyEffort = (jelly: string[]) => effort(['R B G', 'B G R', 'G R B'], 'jelly', { jelly });
    expect(jellyEffort(['100', '000', '000'])).toBeGreaterThan(jellyEffort(['000', '010', '000']));
    expect(effort(['I', 'R', 'B'], 'ingredients')).toBeGreaterThan(effort(['R', 'I', 'B'], 'ingredients'));
  });

  it('count set-ups as trying every swap does', () => {
    const seen = new Set();
    forAll(
      recipes({ side: [5, 10], colors: [2, 4], maybe: ['holes', 'stones'], always: ['locks', 'noRefill'] }),
      40,
      (recipe) => {
        const [kernel, [state]] = randomWalk(recipe, 0);
        const board = squaresOf(kernel.rows(state));
        const expected = { four: 0, five: 0, ell: 0, tee: 0 };
        for (const { from, to } of moveNamesOf(kernel, state).map(parseMove)) {
          const pair = [board[from.row][from.column], board[to.row][to.column]] as const;
          exchange(...pair);
          for (const shape of pair.flatMap((square) => shapeAt(board, square) ?? [])) {
            expected[shape]++;
            seen.add(shape);
          }
          exchange(...pair);
        }
        expect(kernel.countSetUps(state)).toEqual(expected);
      },
    );
    expect(seen.size).toBe(4);
  });

  it('survey the specials and blockers', () => {
    const [kernel, state] = start(['. I Y P', 'R- G| S B+', '* Y X P'], {
      locks: ['0000', '0000', '0001'],
      rules: 'plain',
    });
    const none = Object.fromEntries([...SURVEY_KEYS, 'four', 'five', 'cross'].map((key) => [key, 0]));
    const countOf = (key: string) =>
      kernel.createAppraiser({ ...none, goals: [], [key]: 1 } as unknown as AppraisalWeights).promise(state, 100);
    const counts = Object.fromEntries(SURVEY_KEYS.map((key) => [key, countOf(key)]));
    expect(counts).toMatchObject({ swaps: 3, empty: 1, fixed: 3, lasers: 2, bombs: 1, rainbows: 1, specialPairs: 2 });
  });
});

describe('playForEffects', () => {
  it('tells what a move makes, fires and hits', () => {
    const [kernel, state] = start(['X2 Y R G', 'R R| B R'], { jelly: ['0000', '1001'] });
    expect(kernel.playForEffects(state, kernel.moveOf(parseMove('c1-c2')), state)).toEqual({
      made: ['rowLaser'],
      fired: ['columnLaser'],
      combo: false,
      hits: { crate: 1, jelly: 2 },
      delivered: 0,
      defused: 0,
      painted: 0,
    });
    expect(kernel.rows(state)).toEqual(['X . B .', '. . R- G']);
  });
});

it('a look-ahead leaves rows that set each other off after twelve rounds, and a move does not', () => {
  const bell = { place: 'fixed', hitBy: ['beside', 'blast'], endless: true, onHit: [{ fire: { cells: ['###'] } }] };
  const others = ['four', 'five', 'cross', 'point', 'win', 'cleared', 'luck', 'countdown', 'growth'];
  const none = Object.fromEntries([...SURVEY_KEYS, ...others].map((key) => [key, 0]));
  const foreseen = (maxCascades: number) => {
    const [kernel, state] = start(['bell bell R R B R'], {
      rules: { maxCascades, blockers: { bell } },
      goals: [{ type: 'break', blocker: 'bell', count: 5000 }],
    });
    const appraiser = kernel.createAppraiser({ ...none, goals: [1] } as unknown as AppraisalWeights);
    const value = appraiser.lookAhead(state, [], true, { nodes: 0, maxNodes: 9 });
    kernel.play(state, kernel.moveOf(parseMove('e1-f1')), state);
    expect(kernel.lastTurn.rounds).toBe(maxCascades);
    return value;
  };
  expect(foreseen(1000)).toBe(foreseen(12));
  expect(foreseen(12)).toBeGreaterThan(foreseen(11));
});
