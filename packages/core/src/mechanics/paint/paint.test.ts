import { describe, expect, it } from 'vitest';
import { layerOf, leftOf, modernGame } from '../../testing/examples.js';

describe('paint', () => {
  it.each([
    ['spreads along a match', 'R R B R', '1000', 'c1-d1', '1110'],
    ['is not picked up beside a match', 'R R B R', '0001', 'c1-d1', '0001'],
    ['follows a special fired from it', 'R- G X Y', '1000', 'a1', '1101'],
    ['is not picked up by a passing blast', 'R- G B Y', '0100', 'a1', '0100'],
    ['counts as the round began', 'R+ G- B Y', '1000', 'a1', '1100'],
    ['follows a combo with either cell on it', 'R- B- G Y', '1000', 'a1-b1', '1111'],
    ['follows a propeller to its target', 'R^ S G', '100', 'a1', '101'],
    ['follows converted gems from a swapped cell', '* R+ G Y R B', '100000', 'a1-b1', '110111'],
    ['does not follow them from their own', '* R+ G Y R B', '000010', 'a1-b1', '000010'],
  ])('%s', (_, board, paint, move, expected) => {
    const game = modernGame(board, { paint: [paint] });
    game.act(move);
    expect(layerOf(game, ({ painted }) => painted)).toBe(expected);
  });

  it('need not cover holes, or blockers that nothing can hit', () => {
    const game = modernGame('R R B R _ S N X', { paint: ['10000000'], goals: [{ type: 'paint' }] });
    expect(leftOf(game)).toEqual([4]);
  });
});
