import { describe, expect, it } from 'vitest';
import { Entry, Group, PatternPlane } from '../../engine/guesses/pattern-planes.js';
import { parseLevel, parseMove } from '../../index.js';
import { createKernel } from '../../internal.js';
import { squaresOf } from '../../testing/boards.js';
import { randomWalk } from '../../testing/explore.js';
import { exchange } from '../../testing/naive/board.js';
import { runsThrough } from '../../testing/naive/runs.js';
import { forAll } from '../../testing/property.js';
import { recipes } from '../../testing/random-level.js';
import { moveNamesOf, startKernel } from '../../testing/simulate.js';
import { SURVEY_KEYS } from './survey.js';

const NAMES = [...SURVEY_KEYS, 'point', 'win', 'cleared', 'luck', 'countdown', 'growth', 'four', 'five', 'cross'];
const NOTHING = { ...Object.fromEntries(NAMES.map((name) => [name, 0])), discount: 1, breadth: 0, goals: [1, 1, 1] };
const appraiserOf = (kernel, weights = {}) => kernel.createAppraiser({ ...NOTHING, ...weights });
const start = (board, settings = {}) => startKernel(parseLevel({ board, refill: 'none', ...settings }));
const gems = (counts, sight) => counts[Entry.Gems + sight - PatternPlane.TwoDownRight];

describe('the patterns of a learned table', () => {
  it('count the cells where a swap makes a four or a five, as trying every swap does', () => {
    let seen = 0;
    forAll(
      recipes({ side: [5, 18], colors: [2, 4], maybe: ['holes', 'stones'], always: ['locks', 'noRefill'] }),
      40,
      (recipe) => {
        const [kernel, [state]] = randomWalk(recipe, 0);
        const board = squaresOf(kernel.rows(state));
        const [rows, columns, fives] = [new Set(), new Set(), new Set()];
        for (const { from, to } of moveNamesOf(kernel, state).map(parseMove)) {
          const pair = [board[from.row][from.column], board[to.row][to.column]] as const;
          exchange(...pair);
          for (const square of pair) {
            for (const run of runsThrough(board, square, 3)) {
              if (run.length >= 4)
                (board.some((row) => run.every((each) => row.includes(each))) ? rows : columns).add(square);
              if (run.length >= 5) fives.add(square);
            }
          }
          exchange(...pair);
        }
        const counts = appraiserOf(kernel).describe(state);
        const found = [PatternPlane.RowFours, PatternPlane.ColumnFours, PatternPlane.Fives].map((sight) =>
          gems(counts, sight),
        );
        expect(found).toEqual([rows.size, columns.size, fives.size]);
        seen += fives.size;
      },
    );
    expect(seen).toBeGreaterThan(0);
  });

  it('count what the specials would hit of the wanted cells', () => {
    const [kernel, state] = start(['R- G B Y', 'G B| * R', 'Y R G P+'], {
      jelly: ['0011', '0000', '0101'],
      goals: [{ type: 'jelly' }],
    });
    const counts = appraiserOf(kernel).describe(state);
    const wanted = (sight) => counts[Entry.Specials + 2 * Group.Specials + sight - PatternPlane.RowLasers];
    expect([PatternPlane.LaserRows, PatternPlane.LaserColumns, PatternPlane.BombReach].map(wanted)).toEqual([2, 1, 1]);
    expect(counts[Entry.Specials + PatternPlane.RainbowCombos - PatternPlane.RowLasers]).toBe(1);
  });

  it.each([6, 9, 14, 26])('are the same in both builds on a side of %i, and weigh as their counts say', (side) => {
    const board = [
      `I ?+ ?- * ?| ${'? '.repeat(side - 5)}`,
      ...Array(side - 1).fill(`? _ ${'? '.repeat(side - 3)}?(9)`),
    ];
    const level = parseLevel({ rules: 'modern', board, goals: [{ type: 'ingredients' }] });
    const table = Array.from({ length: Entry.End }, (_, entry) => ((entry * 7919) % 2001) - 1000);
    const [fast, script] = ['webassembly', 'javascript'].map((build) => {
      const kernel = createKernel(level, { build });
      const state = kernel.createState();
      kernel.start(state);
      const appraiser = appraiserOf(kernel, { table });
      return { counts: [...appraiser.describe(state)], promise: appraiser.promise(state, 9) };
    });
    expect(script).toEqual(fast);
    expect(fast.promise).toBe(fast.counts.reduce((sum, count, entry) => sum + count * table[entry], 0) / 1024);
  });

  it('refuse a table of another size', () => {
    expect(() => appraiserOf(start(['R G B'])[0], { table: [1] })).toThrow(/entries, not 1/);
  });
});

describe('the effort of a goal that is met with specials', () => {
  const effort = (row, goal) => {
    const [kernel, state] = start([row], { goals: [{ ...goal, count: 2 }] });
    return kernel.goalEffort(state, 0);
  };

  it('falls with each one that is ready to fire', () => {
    const rows = ['R G+ B Y', 'R- G B Y', 'R- G| B Y', 'R- G| B- Y'];
    expect(rows.map((row) => effort(row, { type: 'fire', special: 'laser' }))).toEqual([2, 1.4, 0.8, 0.8]);
  });

  it('falls as a pair comes together', () => {
    const rows = ['R G B Y', 'R- G| B Y', 'R+ G B Y-', 'R G+ B- Y'];
    const efforts = rows.map((row) => effort(row, { type: 'combo', pair: ['laser', 'bomb'] }));
    expect(efforts).toEqual([2, 1.75, expect.closeTo(1.38), 1.15]);
  });
});
