import { describe, expect, it } from 'vitest';
import type { Game } from '../../index.js';
import { stepsOf } from '../../testing/boards.js';
import { boardAfter, layerOf, leftOf, modernGame, namesOf } from '../../testing/examples.js';

const coversOf = (game: Game) => layerOf(game, ({ cover }) => cover?.layers);
const fog = { blockers: { fog: { place: 'cover', hitBy: ['beside'], hides: true } } };

describe('a cover', () => {
  it('takes the hit for its piece, which still matches', () => {
    const game = modernGame('G Y G Y / R R B R', { covers: { ice: ['0100', '2000'] } });
    expect(boardAfter(game, 'c2-d2')).toBe('G . . Y / R Y G B');
    expect(coversOf(game)).toBe('0000 / 1000');
  });

  it('keeps its special from firing or being tapped', () => {
    const game = modernGame('R- G B+ Y', { covers: { ice: ['0010'] } });
    expect(game.state.legalMoves).toEqual(['a1']);
    expect(boardAfter(game, 'a1')).toBe('. . B+ .');
  });

  it('shields a blocker, and lets a laser past a shield', () => {
    expect(boardAfter(modernGame('R- H G X', { locks: ['0101'] }), 'a1')).toBe('. H . X');
  });

  it('holds an ingredient on its exit', () => {
    const game = modernGame('I R R B R', { covers: { ice: ['10000'] }, goals: [{ type: 'ingredients' }] });
    expect(leftOf(game)).toEqual([1]);
    expect(game.act('d1-e1').state.status).toBe('won');
  });

  it('that hides takes its piece out of matches and away from rainbows', () => {
    const settings = { covers: { fog: ['10000'] }, rules: fog };
    expect(modernGame('R R B R G', settings).state.legalMoves).toEqual([]);
    const game = modernGame('R G Y * R', settings);
    expect(namesOf(stepsOf(game.act('d1-e1'), 'combo')[0].area)).toBe('d1 e1');
  });
});
