import { describe, expect, it } from 'vitest';
import { rowsOf, stepsOf } from '../../testing/boards.js';
import { boardAfter, cellNamed, modernGame, outcomesOf } from '../../testing/examples.js';

const still = { diagonalSlide: false };

describe('where pieces go', () => {
  it('a portal carries them to another column', () => {
    const game = modernGame('G Y P O / R R B R', { portals: ['d2-a1'] });
    const [{ moves }] = stepsOf(game.preview('c2-d2'), 'fall');
    expect(moves.flatMap(({ via }) => via ?? [])).toEqual([{ from: cellNamed('d2'), to: cellNamed('a1') }]);
    expect(boardAfter(game, 'c2-d2')).toBe('B . . . / G Y P O');
  });

  it('a wall stops falls and swaps, but not matches', () => {
    const game = modernGame('G Y P O / R R B R', { walls: ['b1-b2', 'a2-b2'], rules: still });
    expect(boardAfter(game, 'c2-d2')).toBe('. Y . O / G . P B');
    expect(modernGame('R R B R', { walls: ['c1-d1'] }).state.legalMoves).toEqual([]);
  });

  it.each([
    [[], '. S / Y G'],
    [['a1-b1'], '. S / Y G'],
    [['a1-b1', 'a2-b2'], 'G S / Y .'],
  ])('a slide needs one way round the corner: with walls %j', (walls, expected) => {
    expect(rowsOf(modernGame('G S / Y .', { walls })).join(' / ')).toBe(expected);
  });

  it('a slide that could come back is barred', () => {
    const game = modernGame('G S / Y .', { portals: ['b2-a1'] });
    expect(rowsOf(game)).toEqual(['G S', 'Y .']);
  });

  it('a column with no source fills from the side', () => {
    const game = modernGame('. . / . .', { sources: ['a1'], refill: { queues: ['RGBY', ''] } });
    expect(rowsOf(game)).toEqual(['B .', 'R G']);
  });

  it('a lower source cuts its column, and does not share the queue', () => {
    const settings = { sources: ['a1', 'a3'], refill: { queues: ['RGBY'] } };
    expect(rowsOf(modernGame('. / . / . / .', settings))).toEqual(['G', 'R', '.', '.']);
  });

  it('a lower source has random gems of its own', () => {
    const pairs = outcomesOf((seed) =>
      rowsOf(modernGame('. / .', { sources: ['a1', 'a2'], refill: 'random', colors: 2, seed })).join(''),
    );
    expect(pairs).toEqual(['BB', 'BR', 'RB', 'RR']);
  });

  it.each([
    [true, ['.', '_', 'R']],
    [false, ['R', '_', '.']],
  ])('fallPastHoles: %s', (fallPastHoles, expected) => {
    expect(rowsOf(modernGame('R / _ / .', { rules: { fallPastHoles } }))).toEqual(expected);
  });

  it('an ingredient leaves only where it rests on an exit', () => {
    expect(rowsOf(modernGame('I / . / R', { exits: ['a2'] }))).toEqual(['.', '.', 'R']);
    expect(rowsOf(modernGame('I / . / .', { exits: ['a2'] }))).toEqual(['.', '.', 'I']);
  });
});
