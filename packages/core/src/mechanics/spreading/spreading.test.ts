import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, cellNamed, leftOf, modernGame, outcomesOf } from '../../testing/examples.js';

describe('spreading', () => {
  it.each([
    ['moss takes a gem after a move that spared it', 'M G Y R R B R', 'M M Y . . . B'],
    ['none grows after a move that took a layer', 'G M M R R B R', 'G M . . . . B'],
    ['a nest grows moss where there is none', 'N G Y R R B R', 'N M Y . . . B'],
    ['a special is never overgrown', 'M G+ Y R R B R', 'M G+ Y . . . B'],
    ['nor is a countdown', 'M G(5) Y R R B R', 'M G(4) Y . . . B'],
  ])('%s', (_, board, expected) => {
    expect(boardAfter(modernGame(board), 'f1-g1')).toBe(expected);
  });

  it.each([
    ['across a wall', { walls: ['a1-b1'] }],
    ['from under a cover', { locks: ['1000000'] }],
    ['onto a covered gem', { locks: ['0100000'] }],
    ['after a win', { goals: [{ type: 'score', count: 30 }] }],
  ])('does not happen %s', (_, settings) => {
    expect(boardAfter(modernGame('M G Y R R B R', settings), 'f1-g1')).toBe('M G Y . . . B');
  });

  it('may take any gem that it touches', () => {
    const outcomes = outcomesOf((seed) => boardAfter(modernGame('P M G Y R R B R', { seed }), 'g1-h1'));
    expect(outcomes).toEqual(['M M G Y . . . B', 'P M M Y . . . B']);
  });

  it('collects nothing, and adds to what a goal has left', () => {
    const goals = [
      { type: 'collect', color: 'green', count: 1 },
      { type: 'break', blocker: 'moss' },
    ];
    const game = modernGame('M G Y R R B R', { goals });
    expect(stepsOf(game.act('f1-g1'), 'spread')).toMatchObject([
      { blocker: 'moss', from: cellNamed('a1'), at: cellNamed('b1'), piece: null },
    ]);
    expect(leftOf(game)).toEqual([1, 2]);
  });
});
