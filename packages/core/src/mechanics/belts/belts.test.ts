import { describe, expect, it } from 'vitest';
import { boardAfter, layerOf, modernGame, typesOf } from '../../testing/examples.js';

describe('a belt', () => {
  it('moves its cells on, and the last to the first', () => {
    expect(boardAfter(modernGame('G Y P O / R R B R', { belts: [['a2:d2']] }), 'c2-d2')).toBe('. . . O / B G Y P');
  });

  it('carries blockers and covers, and leaves jelly and paint', () => {
    const first = ['10000000'];
    const game = modernGame('G X Y P R R B R', { belts: [['a1:c1']], locks: first, jelly: first, paint: first });
    expect(boardAfter(game, 'g1-h1')).toBe('Y G X P . . . B');
    expect(layerOf(game, ({ cover }) => cover?.name === 'lock')).toBe('01000000');
    expect(layerOf(game, ({ jelly, painted }) => jelly > 0 && painted)).toBe('10000000');
  });

  it('sets off rounds that count on from those of the move', () => {
    const turn = modernGame('G G Y G R R B R', { belts: [['c1', 'd1']] }).act('g1-h1');
    expect(typesOf(turn)).toBe('swap match clear shift match clear end');
    expect(turn).toMatchObject({ rounds: 2, cleared: 6, score: 90 });
  });

  it('stands still after a win, and during a booster', () => {
    const belts = [['a1', 'b1']];
    const goals = [{ type: 'score', count: 30 }];
    expect(boardAfter(modernGame('G Y R R B R', { belts, goals }), 'e1-f1')).toBe('G Y . . . B');
    expect(boardAfter(modernGame('G Y R R B R', { belts }), 'free@e1-f1')).toBe('G Y . . . B');
  });
});
