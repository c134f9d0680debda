import { describe, expect, it } from 'vitest';
import { edgesOn, type Game } from '../../index.js';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, leftOf, modernGame, namesOf } from '../../testing/examples.js';

const blockers = {
  fence: { place: 'edge', hitBy: ['beside', 'blast'], stopsLasers: true },
  rope: { place: 'edge', hitBy: ['blast'] },
};
const gameOf = (board: string, walls: string[], settings = {}) =>
  modernGame(board, { walls, ...settings }, { blockers });
const layersOf = (game: Game) => edgesOn(game.state.board).map(({ layers }) => layers);

describe('an edge', () => {
  it('bars a swap, a booster and a fall until it is broken', () => {
    const game = gameOf('G Y P O / R R B R', ['a1-a2=fence2', 'b1-b2=fence', 'c1-d1=rope']);
    expect(game.whyIllegal('free@c1-d1')).not.toBeNull();
    expect([boardAfter(game, 'c2-d2'), layersOf(game)]).toEqual(['G . . O / . Y P B', [1, 1]]);
    expect(gameOf('R R B R', ['c1-d1=rope']).state.legalMoves).toEqual([]);
  });

  it('ends a line from either side, and is hit by it', () => {
    const game = gameOf('G Y R- P O', ['a1-b1=fence2', 'c1-d1=fence2']);
    expect([boardAfter(game, 'c1'), layersOf(game)]).toEqual(['G . . P O', [1, 1]]);
  });

  it('is hit by a blast on the hole beside it, which no step shows', () => {
    const game = gameOf('R- _ / G Y', ['b1-b2=rope'], { goals: [{ type: 'destroy', blocker: 'rope' }] });
    expect(namesOf(stepsOf(game.play('a1'), 'fire')[0].area)).toBe('a1');
    expect([leftOf(game), game.state.status]).toEqual([[0], 'won']);
  });

  it('makes a hammer on a stone do something', () => {
    const game = gameOf('S R R B R', ['a1-b1=rope']);
    game.act('hit@a1');
    expect(layersOf(game)).toEqual([]);
  });
});
