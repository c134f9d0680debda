import { describe, expect, it } from 'vitest';
import { groupsOn } from '../../index.js';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, layerOf, leftOf, modernGame } from '../../testing/examples.js';

const blockers = {
  safe: { symbol: 'A', place: 'fixed', hitBy: ['beside', 'blast'] },
  veil: { place: 'cover', hitBy: ['beside'] },
};
const goals = ['break', 'destroy'].map((type) => ({ type, blocker: 'safe' }));
const gameOf = (board: string, group: object, settings = {}) =>
  modernGame(board, { groups: [{ blocker: 'safe', at: 'a1:b1', ...group }], goals, ...settings }, { blockers });

describe('a group', () => {
  it('loses a layer for each cell that is reached, and is one thing', () => {
    const game = gameOf('A A S A2 / R R B R', { layers: 5 });
    expect(leftOf(game)).toEqual([7, 2]);
    expect(stepsOf(game.play('c2-d2'), 'hit')[0].hits).toEqual([
      { blocker: 'safe', at: { row: 0, column: 0 }, left: 3, group: 0 },
    ]);
    expect(leftOf(game)).toEqual([5, 2]);
  });

  it('counts no loss beyond its last layer', () => {
    const game = gameOf('A A S S / R R B R', { layers: 1 }, { goals: [{ type: 'break', blocker: 'safe', count: 9 }] });
    expect([boardAfter(game, 'c2-d2'), leftOf(game)]).toEqual(['. . S S / . . . B', [8]]);
  });

  it('gives a colour its own first layer, and a blast the first that is left', () => {
    const game = gameOf('A A S S / R| R B R', { colors: ['blue', 'green', 'red', 'red'] });
    expect(groupsOn(game.play('c2-d2').state.board)[0].colors).toEqual(['green', 'red']);
  });

  it('takes the covers over it along for nothing, a group of them whole', () => {
    const game = modernGame(
      'S S A A G / R R B R Y',
      {
        covers: { veil: ['00011', '00000'] },
        groups: [
          { blocker: 'safe', at: 'c1:d1', layers: 1 },
          { blocker: 'veil', at: 'd1:e1', layers: 9 },
        ],
        goals: [{ type: 'break', blocker: 'veil', count: 5 }],
      },
      { blockers },
    );
    game.play('c2-d2');
    expect([layerOf(game, ({ cover }) => cover?.layers), leftOf(game)]).toEqual(['00000 / 00000', [5]]);
  });
});
