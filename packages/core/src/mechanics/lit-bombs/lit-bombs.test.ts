import { describe, expect, it } from 'vitest';
import { parseMove, type Turn } from '../../index.js';
import { positionAfter } from '../../internal.js';
import { rowsOf, stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame, namesOf } from '../../testing/examples.js';

const doubled = (board: string, settings = {}, rules = {}) =>
  modernGame(board, { ...settings, rules: { doubleBombs: true, ...rules } });
const litBy = (turn: Turn) =>
  namesOf(stepsOf(turn, 'create').flatMap(({ at, shape }) => (shape === 'litBomb' ? at : [])));

describe('a double bomb', () => {
  it('falls, fires again, and counts once toward a goal', () => {
    const game = doubled('P / O / Y / R+ / G', { goals: [{ type: 'fire', special: 'bomb', count: 5 }] });
    const turn = game.act('a4');
    expect(stepsOf(turn, 'fire').map(({ cause, at }) => `${cause} ${namesOf([at])}`)).toEqual(['tap a4', 'fuse a5']);
    expect(turn).toMatchObject({ rounds: 2, cleared: 5, score: 70 });
    expect(rowsOf(game)).toEqual(['.', '.', '.', '.', 'P']);
    expect(leftOf(game)).toEqual([4]);
  });

  it.each([
    ['as a rainbow’s partner, but not as a converted gem', '* R+ G Y R', 'a1-b1', 'a1'],
    ['in no other combo', 'R+ B+ G', 'a1-b1', ''],
    ['not where a reward goes', 'G Y R+ G / R R B R', 'c1-c2', ''],
  ])('is lit %s', (_, board, move, expected) => {
    expect(litBy(doubled(board).act(move))).toBe(expected);
  });

  it('waits for the next move if the cap stops this one', () => {
    const game = doubled('R+ G Y B|', {}, { maxCascades: 1 });
    expect(boardAfter(game, 'a1')).toBe('! . Y B|');
    expect(game.state.legalMoves).toEqual(['d1']);
    expect(boardAfter(game, 'd1')).toBe('. . Y .');
  });

  it('is not certain to hit anything after a free swap that makes nothing, since the board settles first', () => {
    const { level } = doubled('R+ G Y B P / O B P Y G', {}, { maxCascades: 1, freeSwaps: true });
    const { kernel, state } = positionAfter(level, ['a1']);
    const firedBy = (onlyCertain: boolean) =>
      kernel.playForEffects(state, kernel.moveOf(parseMove('d1-e1')), kernel.createState(), onlyCertain).fired;
    expect([firedBy(false), firedBy(true)]).toEqual([['bomb'], []]);
  });
});
