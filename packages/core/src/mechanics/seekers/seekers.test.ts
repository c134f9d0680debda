import { describe, expect, it } from 'vitest';
import type { Turn } from '../../index.js';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, cellNamed, modernGame, namesOf, outcomesOf, typesOf } from '../../testing/examples.js';

const targetsOf = (turn: Turn) => namesOf(stepsOf(turn, 'seek').map(({ to }) => to));
const targets = (board: string, move: string, settings = {}) =>
  outcomesOf((seed) => targetsOf(modernGame(board, { ...settings, seed }).act(move)));

describe('a propeller', () => {
  it('is left by a square', () => {
    expect(boardAfter(modernGame('R R G / R B R'), 'b2-c2')).toBe('. . G / . R^ B');
  });

  it.each([
    ['a goal', 'R^ G Y P X Y', [{ type: 'collect', color: 'yellow', count: 9 }], ['c1', 'f1']],
    ['a blocker, if no goal is open', 'R^ G Y P X D', [{ type: 'collect', color: 'cyan', count: 9 }], ['e1', 'f1']],
    ['any piece, if there is no blocker to break', 'R^ G Y P S', [], ['c1', 'd1']],
    ['nothing, if nothing is left', 'R^ G S', [], ['']],
  ])('flies to %s', (_, board, goals, expected) => {
    expect(targets(board, 'a1', { goals })).toEqual(expected);
  });

  it('leaves alone a crate that its match is breaking', () => {
    expect(targets('X2 R R^ B R G', 'd1-e1')).toEqual(['e1', 'f1']);
  });

  it('goes for jelly only where it would take a layer', () => {
    expect(targets('R^ G X Y P', 'a1', { jelly: ['00101'], goals: [{ type: 'jelly' }] })).toEqual(['e1']);
  });

  it('sets off the special that it lands on', () => {
    expect(typesOf(modernGame('R^ S B|').act('a1'))).toBe('tap fire seek fire clear end');
  });

  it('takes three targets with another propeller', () => {
    expect(boardAfter(modernGame('R^ B^ G X Y X P X'), 'a1-b1')).toBe('. . . . Y . P .');
  });

  it('carries a bomb to its target', () => {
    const game = modernGame('R^ B+ G O Y X P W');
    expect(stepsOf(game.preview('a1-b1'), 'seek')).toMatchObject([{ to: cellNamed('f1'), carries: 'bomb' }]);
    expect(boardAfter(game, 'a1-b1')).toBe('. . . O . . . W');
  });

  it('makes every gem of its colour fly, with a rainbow', () => {
    expect(stepsOf(modernGame('* R^ G Y R B X X X').act('a1-b1'), 'seek').map(({ at }) => at.column)).toEqual([0, 4]);
  });
});
