import { describe, expect, it } from 'vitest';
import type { Game } from '../../index.js';
import { boardAfter, layerOf, leftOf, modernGame } from '../../testing/examples.js';

const blockers = {
  sugar: { place: 'coat', hitBy: ['run', 'blast'] },
  wrap: { place: 'coat', hitBy: ['beside'], hides: true },
  net: { place: 'cover', hitBy: ['run'] },
};
const gameOf = (board: string, settings: object, preset = 'modern') =>
  modernGame(board, settings, { preset, blockers });
const coatsOf = (game: Game) => layerOf(game, ({ piece }) => piece?.coat?.layers);

describe('a coat', () => {
  it('moves with its piece, and takes the hit for it', () => {
    const game = gameOf('G Y P O / R R B R', { covers: { sugar: ['3000', '0002'] } });
    expect([boardAfter(game, 'c2-d2'), coatsOf(game)]).toEqual(['. . P O / G Y R B', '0000 / 3010']);
  });

  it('keeps a special from being tapped, combined or fired by a swap', () => {
    expect(gameOf('+ G * Y', { covers: { sugar: ['1010'] } }, 'powerups').state.legalMoves).toEqual([]);
  });

  it('keeps an ingredient from leaving', () => {
    const game = gameOf('I R R B R', { covers: { wrap: ['10000'] }, goals: [{ type: 'ingredients' }] });
    expect([leftOf(game), boardAfter(game, 'd1-e1'), leftOf(game)]).toEqual([[1], '. . . . B', [0]]);
  });

  it('that hides its piece still falls', () => {
    const game = gameOf('G G G O / Y P Y P / R R B R', { covers: { wrap: ['0100', '0000', '0000'] } });
    expect([boardAfter(game, 'c3-d3'), coatsOf(game)]).toEqual(['. . . O / G G G P / Y P Y B', '0000 / 0100 / 0000']);
  });

  it('lies under every cover, and only the top one is hit in a round', () => {
    const game = modernGame(
      'R R B R',
      { covers: { net: ['1000'], ice: ['1000'], sugar: ['1000'] } },
      { blockers, maxCascades: 1 },
    );
    const [{ covers, piece } = { piece: null }] = game.play('c1-d1').state.board[0].filter((cell) => cell !== null);
    expect([covers, piece?.coat]).toEqual([[{ name: 'ice', layers: 1 }], { name: 'sugar', layers: 1 }]);
  });

  it('can be put on the gems that enter', () => {
    const game = gameOf('R R B R', {
      refill: { queues: ['G', 'Y', 'P', ''] },
      spawners: [{ piece: 'sugar2', at: ['b1'], every: 1 }],
    });
    expect([boardAfter(game, 'c1-d1'), coatsOf(game)]).toEqual(['G Y P B', '0200']);
  });
});
