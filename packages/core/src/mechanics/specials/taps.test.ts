import { describe, expect, it } from 'vitest';
import { boardAfter, modernGame } from '../../testing/examples.js';

describe('a tap', () => {
  it('is listed for each special, fires it and costs a move', () => {
    const game = modernGame('R+ G Y B|', { moves: 5 });
    expect(game.state.legalMoves).toEqual(['a1', 'd1']);
    expect(boardAfter(game, 'a1')).toBe('. . Y B|');
    expect(game.state).toMatchObject({ movesLeft: 4, moves: ['a1'] });
  });

  it('on a rainbow takes the commonest colour', () => {
    expect(boardAfter(modernGame('* R G B G'), 'a1')).toBe('. R . B .');
  });

  it('is refused on a gem, and without the switch', () => {
    expect(modernGame('R+ G').whyIllegal('b1')).toContain('b1');
    expect(modernGame('R+ R B R', { rules: { tapToFire: false } }).whyIllegal('a1')).not.toBeNull();
  });
});
