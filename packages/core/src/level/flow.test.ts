import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flowOf, GemfallError, makeMove, makePosition, parseLevel } from '../index.js';
import { forAll } from '../testing/property.js';
import { outcomeOf } from '../testing/refusal.js';

/** A chute with a source starts with `>`. */
function flow(board: string[], more = {}) {
  const { chutes, slides, exits } = flowOf(parseLevel({ board, ...more }));
  return {
    chutes: chutes.map(({ cells, hasSource }) => (hasSource ? '>' : '') + cells.map(makePosition).join(' ')),
    slides: slides.map(makeMove),
    exits: exits.map(makePosition),
  };
}

describe('the flow', () => {
  const holed = ['??', '_?', '??'];

  it('runs down each column, past holes', () => {
    expect(flow(holed)).toEqual({ chutes: ['>a1 a3', '>b1 b2 b3'], slides: ['b2-a3', 'a1-b2'], exits: ['a3', 'b3'] });
    expect(flow(holed, { rules: 'plain' }).slides).toEqual([]);
  });

  it.each([{ walls: ['a1-a2'] }, { walls: ['a3-a2'] }, { rules: { fallPastHoles: false } }])('is cut by %j', (more) => {
    expect(flow(holed, more).chutes).toEqual(['>a1', 'a3', '>b1 b2 b3']);
  });

  it('starts again at each source', () => {
    expect(flow(holed, { sources: ['b2'] }).chutes).toEqual(['a1 a3', 'b1', '>b2 b3']);
  });

  it('follows portals, which take away a default source or exit', () => {
    expect(flow(holed, { portals: ['a3-b1'] })).toMatchObject({ chutes: ['>a1 a3 b1 b2 b3'], exits: ['b3'] });
    expect(flow(holed, { portals: ['a1-b2'] }).chutes).toEqual(['>a1 b2 b3', 'a3', '>b1']);
  });

  it('slides unless both ways round the corner cross a wall', () => {
    expect(flow(['??', '??'], { walls: ['a1-a2'] }).slides).toEqual(['b1-a2', 'a1-b2']);
    expect(flow(['??', '??'], { walls: ['a1-a2', 'a1-b1'] }).slides).toEqual(['b1-a2']);
  });

  it('bars just the slides that have a way back', () => {
    const place = fc.tuple(fc.constantFrom(...'abcd'), fc.constantFrom(1, 2, 3, 4)).map((parts) => parts.join(''));
    const portals = fc.array(
      fc.tuple(place, place).map((ends) => ends.join('-')),
      { minLength: 1, maxLength: 3 },
    );
    const board = Array(4).fill('????');
    const diagonals = flow(board).slides;
    forAll(portals, 100, (written) => {
      const found = outcomeOf(() => flow(board, { portals: written }));
      if (found instanceof GemfallError) return;
      const falls = found.chutes.flatMap((chute) =>
        [...chute.matchAll(/(\w\d) (?=(\w\d))/g)].map((cells) => cells.slice(1)),
      );
      const ways = [...falls, ...diagonals.map((slide) => slide.split('-'))];
      const hasWayBack = ([from, to]: string[]) => {
        const reached = new Set([to]);
        for (const cell of reached) for (const [start, end] of ways) if (start === cell) reached.add(end);
        return reached.has(from);
      };
      expect(found.slides).toEqual(diagonals.filter((slide) => !hasWayBack(slide.split('-'))));
    });
  });
});
