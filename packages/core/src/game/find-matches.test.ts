import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findMatches, GemfallError, makePosition, type Position, parseLevel } from '../index.js';
import { gameOn, squaresOf } from '../testing/boards.js';
import { findRuns, groupIntoMatches } from '../testing/naive/runs.js';
import { forAll } from '../testing/property.js';

const names = (cells: readonly Position[]) => cells.map(makePosition).join(' ');

describe('findMatches', () => {
  it('gives each match its colour, cells, runs and shape', () => {
    const matches = findMatches(['R R+ R G', 'R B  Y G', 'R Y  B G', 'B B  B G']);
    expect(matches.map(({ color, cells, runs, shape }) => [color, names(cells), runs.length, shape])).toEqual([
      ['red', 'a1 b1 c1 a2 a3', 2, 'cross'],
      ['green', 'd1 d2 d3 d4', 1, 'four'],
      ['blue', 'a4 b4 c4', 1, null],
    ]);
  });

  it('groups runs as the naive engine does', () => {
    const row = fc.array(fc.constantFrom('R', 'R', 'R', 'B', 'B', 'R-', '_', '.', '*', 'I'), {
      minLength: 7,
      maxLength: 7,
    });
    const cases = fc.tuple(fc.array(row, { minLength: 1, maxLength: 9 }), fc.integer({ min: 2, max: 4 }));
    forAll(cases, 100, ([cells, minRun]) => {
      const rows = cells.map((texts) => texts.join(' '));
      const { rules } = parseLevel({ board: '.', rules: { minRun } });
      const spell = (matches: (readonly (readonly Position[])[])[]) =>
        matches.map((runs) => runs.map(names).sort().join()).sort();
      expect(spell(findMatches(rows, rules).map(({ runs }) => runs))).toEqual(
        spell(groupIntoMatches(findRuns(squaresOf(rows), minRun))),
      );
    });
  });

  it('reads a game’s board, where only the cascade cap leaves matches', () => {
    const game = gameOn(['R R B R'], { refill: { queues: ['G', 'G', 'G', ''] }, rules: { maxCascades: 1 } });
    expect(findMatches(game.state.board)).toEqual([]);
    expect(findMatches(game.play('c1-d1').state.board)).toMatchObject([{ color: 'green' }]);
  });

  it.each([[[]], [['R R', 'R']], [['R Q R']]])('refuses %j', (rows) => {
    expect(() => findMatches(rows)).toThrow(GemfallError);
  });
});
