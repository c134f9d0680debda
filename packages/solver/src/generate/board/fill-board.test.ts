import { createGame, findMatches, type Level, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../work/random.js';
import { finishWork } from '../../work/work.js';
import { type BoardWishes, SET_UPS, SYMMETRIES } from '../request.js';
import { fillBoard } from './fill-board.js';

const blank = (width: number, height: number, more = {}) =>
  parseLevel({ board: Array(height).fill('?'.repeat(width)), ...more });
const attempt = (level: Level, wishes: BoardWishes, seed = 1) => finishWork(fillBoard(level, wishes, new Random(seed)));

function fill(level: Level, wishes: BoardWishes, seed = 1) {
  const filled = attempt(level, wishes, seed);
  if ('reason' in filled) throw new Error(filled.reason);
  expect(
    findMatches(
      filled.board.map((row) => row.join(' ')),
      level.rules,
    ),
  ).toEqual([]);
  return filled;
}

/** The shape of each match that an opening move makes at once, read from the game's steps. */
function openingShapes(level: Level) {
  const game = createGame(level);
  return game.state.legalMoves.flatMap((move) => {
    const step = game.preview(move).steps.find(({ type }) => type === 'match');
    return (step?.type === 'match' ? step.matches : []).map(({ cells }) => {
      const spans = [cells.map(({ row }) => row), cells.map(({ column }) => column)];
      if (spans.some((span) => new Set(span).size === 1)) return { 4: 'four', 5: 'five' }[cells.length];
      const isCorner = spans.every((span) => span.toSorted((a, b) => a - b)[2] !== Math.min(...span) + 1);
      return isCorner && cells.length === 5 ? 'ell' : 'tee';
    });
  });
}

it('grants any mix of wishes, with no run', () => {
  const wishes = fc.record({
    openingMoves: fc.integer({ min: 1, max: 18 }),
    setUps: fc.subarray([...SET_UPS], { maxLength: 2 }),
    symmetry: fc.constantFrom(undefined, ...SYMMETRIES),
  });
  const side = fc.integer({ min: 9, max: 12 });
  const property = fc.property(
    side,
    side,
    fc.integer({ min: 4, max: 8 }),
    wishes,
    fc.nat(),
    (width, height, colors, wished, seed) => {
      const level = fill(blank(width, height, { colors }), wished, seed);
      expect(createGame(level).state.legalMoves.length).toBeGreaterThanOrEqual(wished.openingMoves);
      if (wished.setUps.length > 0) expect(openingShapes(level)).toEqual(expect.arrayContaining(wished.setUps));
      const mirrored = level.board.map((row) => row.toReversed());
      const images = {
        mirror: [mirrored],
        flip: [level.board.toReversed()],
        rotate: [mirrored.toReversed()],
        both: [mirrored, level.board.toReversed()],
      };
      for (const image of wished.symmetry ? images[wished.symmetry] : []) expect(image).toEqual(level.board);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 30 });
});

it('keeps what a template draws, and builds on it', () => {
  const level = fill(parseLevel({ board: ['C C ? C C', '_ X ? S _'], colors: { red: 1, cyan: 1 } }), {
    setUps: ['five'],
  });
  expect(level.board.map((row) => row.join(''))).toEqual(['CCRCC', '_XCS_']);
});

it('backtracks its way through two colours, and follows other run lengths', () => {
  expect(new Set(fill(blank(8, 8, { colors: 2 }), {}).board.flat())).toEqual(new Set('RB'));
  const long = fill(blank(6, 6, { rules: { minRun: 4 } }), { openingMoves: 4 });
  expect(createGame(long).state.legalMoves.length).toBeGreaterThanOrEqual(4);
});

it('draws colours by their weights', () => {
  const gems = fill(blank(20, 20, { colors: { red: 6, blue: 6, green: 6, yellow: 6, cyan: 1 } }), {}).board.flat();
  expect(gems.filter((gem) => gem === 'C').length).toBeLessThan(gems.filter((gem) => gem === 'R').length / 2);
});

it.each([
  [blank(4, 4), { setUps: ['five'] }, 'no room for the set-up five'],
  [blank(4, 4), { openingMoves: 24 }, 'no board was found with 24 or more opening moves'],
  [blank(4, 4, { colors: 1 }), {}, 'no colouring without a run'],
  [blank(4, 4, { locks: Array(4).fill('1111') }), { setUps: ['four'] }, 'no room for the set-up four'],
] as const)('says why it cannot (%#)', (level, wishes, reason) => {
  expect(attempt(level, wishes)).toEqual({ reason: expect.stringContaining(reason) });
});
