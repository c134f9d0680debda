import { describe, expect, it } from 'vitest';
import { createGame, parseLevel } from '../../index.js';
import { filled, gameOn, rowsOf, stepsOf } from '../../testing/boards.js';
import { after, movesOf, startKernel } from '../../testing/simulate.js';

function outcome(board: string[], move: string, settings = {}) {
  const game = gameOn(board, settings);
  const { score } = game.play(move);
  return [score, ...rowsOf(game)];
}

/** 7x7 with no run, and two chosen pieces on d4 and e4. */
function around(first: string, second: string) {
  const board = filled(7, 7).map((cells, row) => cells.map((_, column) => 'RBGYP'[(2 * row + column) % 5]));
  board[3].splice(3, 2, first, second);
  return board;
}

describe('a match', () => {
  it('of four leaves a laser along the run, on the swapped cell', () => {
    expect(outcome(['G Y R G', 'R R B R'], 'c1-c2')).toEqual([60, '. . B .', 'G Y R- G']);
  });

  it('of two runs leaves a bomb, and one of five a rainbow', () => {
    expect(outcome(['G Y R G', 'Y G R Y', 'R R B R'], 'c3-d3')).toEqual([60, '. . . G', 'G Y . Y', 'Y G R+ B']);
    expect(outcome(['G Y R G Y', 'R R B R R'], 'c1-c2')).toEqual([90, '. . B . .', 'G Y * G Y']);
  });

  it('leaves nothing under plain rules, though specials already there fire', () => {
    expect(outcome(['G Y R G', 'R| R B R'], 'c1-c2', { rules: 'plain' })).toEqual([70, '. . . .', '. Y B G']);
  });
});

describe('a combo', () => {
  it.each([
    ['W-', 'C|', 13],
    ['W-', 'C+', 33],
    ['W+', 'C+', 25],
    ['*', '*', 49],
    ['*', 'W', 2],
    ['*', 'W-', 7],
  ])('of %s and %s clears %i pieces', (first, second, count) => {
    const [clear] = stepsOf(gameOn(around(first, second)).play('d4-e4'), 'clear');
    expect([clear.pieces.length, clear.points]).toEqual([count, 10 * count]);
  });

  it('centres on the second cell named', () => {
    const game = gameOn(around('W-', 'C-'));
    const topCleared = (move: string) => stepsOf(game.preview(move), 'clear')[0].pieces[0].at;
    expect(['d4-e4', 'e4-d4'].map(topCleared)).toEqual([
      { row: 0, column: 4 },
      { row: 0, column: 3 },
    ]);
  });
});

describe('settling', () => {
  it('slides a piece in under a stone, from the left first', () => {
    expect(rowsOf(gameOn(['R S B', 'G . Y']))).toEqual(['. S B', 'G R Y']);
    expect(rowsOf(gameOn(['R S B', 'G . Y'], { rules: 'plain' }))).toEqual(['R S B', 'G . Y']);
  });

  it('delivers an ingredient from the lowest cell of its column', () => {
    const game = gameOn(['I G Y G', 'R R B R', '_ Y G Y'], { goals: [{ type: 'ingredients' }] });
    const turn = game.play('c2-d2');
    expect(stepsOf(turn, 'deliver')).toMatchObject([{ pieces: [{ at: { row: 1, column: 0 } }], goals: [{ left: 0 }] }]);
    expect(turn.state.status).toBe('won');
  });
});

describe('the end', () => {
  const board = ['G G Y G', 'R R B R'];

  it('is a win when the last move meets the goals', () => {
    const game = gameOn(board, { moves: 1, goals: [{ type: 'score', count: 30 }] });
    expect(game.play('c2-d2').state).toMatchObject({ status: 'won', movesLeft: 0, legalMoves: [] });
  });

  it('is never a win without goals', () => {
    expect(gameOn(board, { moves: 1 }).play('c2-d2').state).toMatchObject({ status: 'lost', legalMoves: [] });
  });

  it.each([
    ['won', board, { goals: [{ type: 'collect', color: 'red', count: 0 }] }],
    ['won', ['.'], { moves: 0, goals: [{ type: 'clear' }, { type: 'jelly' }] }],
    ['lost', board, { moves: 0, goals: [{ type: 'clear' }] }],
    ['lost', ['R B', 'B R'], { goals: [{ type: 'clear' }] }],
    ['lost', ['?'], { refill: 'random' }],
    ['lost', ['_'], { refill: 'random' }],
  ])('can come before move 1: %s on %j with %j', (status, rows, settings) => {
    expect(gameOn(rows, settings).state).toMatchObject({ status, legalMoves: [] });
  });
});

describe('a board of one colour', () => {
  it.each([3, 12, 26])('of side %i stops each move at the cascade cap', (side) => {
    const game = createGame(
      parseLevel({ board: filled(side, side), colors: 1, rules: { preset: 'plain', maxCascades: 10 } }),
    );
    const roundPoints = 2 * side * 30 * (side - 2);
    const multipliers = 1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8 + 8;
    expect(game.play('a1-b1')).toMatchObject({
      rounds: 10,
      capped: true,
      cleared: 10 * side * side,
      score: roundPoints * multipliers,
    });
    expect(game.state.legalMoves).toHaveLength(2 * side * (side - 1));
  });

  it('keeps a score exact far beyond 32 bits', () => {
    const rules = { preset: 'plain', maxCascades: 5, scoring: { runs: [99_999], multipliers: [999] } };
    const perMove = 52 * 24 * 99_999 * 999 * 5;
    const goals = [{ type: 'score', count: 3 * perMove + 1 }];
    let [kernel, state] = startKernel(parseLevel({ board: filled(26, 26), colors: 1, rules, goals }));
    for (let move = 0; move < 3; move++) state = after(kernel, state, movesOf(kernel, state)[0]);
    expect([kernel.score(state), kernel.goalLeft(state, 0), kernel.isWon(state)]).toEqual([3 * perMove, 1, false]);
  });
});
