import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, layerOf, modernGame, namesOf } from '../../testing/examples.js';

describe('blockers', () => {
  it.each([
    ['a barrel loses a layer beside a match, and falls', 'D2 D G Y / R R B R', 'c2-d2', '. . . Y / D . G B'],
    ['a barrel can be swapped', 'R R D R', 'c1-d1', '. . . .'],
    ['a match and a blast together take one layer', 'G D3 Y P / R R+ B R', 'c2-d2', '. . . P / . D2 . B'],
    ['a shield is the last thing a laser hits', 'B Y H2 G R- G H Y', 'e1', 'B Y H . . . . Y'],
    ['a bomb goes through a shield', 'R+ H / H G', 'a1', '. . / . .'],
    ['a rainbow reaches what is beside its colour', '* R G Y X R X', 'a1-b1', '. . G Y . . .'],
  ])('%s', (_, board, move, expected) => {
    expect(boardAfter(modernGame(board), move)).toBe(expected);
  });

  it('stop each line of a wide beam on its own', () => {
    const game = modernGame('G Y P H O W / Y P O W G Y / R- B+ G Y H P');
    expect(namesOf(stepsOf(game.act('a3-b3'), 'combo')[0].area)).toBe('a1 b1 c1 a2 b2 c2 d2 e2 f2 a3 b3 c3 d3 e3');
  });

  it('stop both halves of a line from its middle cell', () => {
    const game = modernGame('G Y P O H W / Y P O W R- B+');
    expect(namesOf(stepsOf(game.act('f2-e2'), 'combo')[0].area)).toBe('d1 e1 f1 a2 b2 c2 d2 e2 f2');
  });

  it('are never part of a combo', () => {
    expect(modernGame('* D', { rules: { tapToFire: false } }).state.legalMoves).toEqual([]);
  });

  it('score nothing and leave the jelly under them', () => {
    const game = modernGame('D R R B R', { jelly: ['11000'] });
    expect(game.act('d1-e1')).toMatchObject({ score: 30, cleared: 3 });
    expect(layerOf(game, ({ jelly }) => jelly)).toBe('10000');
  });

  it('of a colour yield only to matches of it, and to any blast', () => {
    const rules = { blockers: { box: { symbol: 'A', place: 'fixed', hitBy: ['beside', 'blast'], color: 'green' } } };
    expect(boardAfter(modernGame('A R R B R', { rules }), 'd1-e1')).toBe('A . . . B');
    expect(boardAfter(modernGame('A G G B G', { rules }), 'd1-e1')).toBe('. . . . B');
    expect(boardAfter(modernGame('A R-', { rules }), 'b1')).toBe('. .');
  });

  it('keep the keys that a change to their row leaves out', () => {
    const rules = { blockers: { crate: { hitBy: ['blast'] } } };
    expect(boardAfter(modernGame('X R R B R', { rules }), 'd1-e1')).toBe('X . . . B');
  });

  it.each([
    [true, '00'],
    [false, '01'],
  ])('blastsHitBareJelly: %s leaves %s', (blastsHitBareJelly, jelly) => {
    const game = modernGame('R- .', { jelly: ['11'], rules: { blastsHitBareJelly } });
    expect(game.act('a1').score).toBe(10);
    expect(layerOf(game, (cell) => cell.jelly)).toBe(jelly);
  });
});
