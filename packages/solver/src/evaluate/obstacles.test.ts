import { createGame, parseLevel } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { describe, expect, it } from 'vitest';
import { SelfPlay } from '../bots/self-play.js';
import { hint } from '../hints/hint.js';
import { finishWork } from '../work/work.js';
import { createEvaluator } from './evaluator.js';

// None of these rows is in the catalogue, or among the levels that the tables were learned on.
const solid = { place: 'fixed', hitBy: ['beside', 'blast'] };
const blockers = {
  vault: { place: 'cover', hides: true, opensBy: { type: 'fire', special: 'token' } },
  shutter: { place: 'cover', hides: true, opensBy: { type: 'collect', color: 'yellow' } },
  gate: { place: 'cover', hides: true, opensBy: { type: 'destroy', blocker: 'bee' } },
  bee: { ...solid, place: 'loose' },
  hive: { ...solid, endless: true, onHit: [{ put: 'bee' }] },
  can: { ...solid, onBreak: [{ put: 'jelly', count: 4 }] },
  press: { ...solid, patience: 2, onIdle: [{ put: 'X3', count: 2 }] },
  urn: solid,
  rail: { place: 'edge', hitBy: ['beside'] },
};
const rules = { preset: 'modern', blockers, effects: { token: { symbol: '$', passive: true } } };

/**
 * Two moves of three gems each: c1-d1 clears red and touches nothing, and h1-i1 clears yellow above the given cell.
 * Whatever is wanted lies in row 3.
 */
function twoMoves(beneath: string, more: object, yellow = 'Y') {
  const board = [`R R B R _ ${yellow} Y G Y`, `_ _ _ _ _ ${beneath} _ _ _`, 'P _ O _ P _ O _ P'];
  return parseLevel({ rules: { ...rules, shuffle: false, fallPastHoles: false }, refill: 'none', board, ...more });
}
const onA3 = (layers: number) => ['000000000', '000000000', `${layers}00000000`];
const jellyUnder = (cover: string) => ({ covers: { [cover]: onA3(9) }, jelly: onA3(1), goals: [{ type: 'jelly' }] });

describe('a move that only prepares a goal', () => {
  it.each([
    ['takes a token for the vault over the jelly', twoMoves('_', jellyUnder('vault'), 'Y$')],
    ['collects what opens the shutter', twoMoves('_', jellyUnder('shutter'))],
    ['hits the hive that makes the bees', twoMoves('hive', { goals: [{ type: 'destroy', blocker: 'bee', count: 5 }] })],
    ['hits the hive that makes the bees that open the gate', twoMoves('hive', jellyUnder('gate'))],
    ['dents the can that holds the jelly', twoMoves('can5', { goals: [{ type: 'jelly', count: 3 }] })],
    ['dents an urn that is to be destroyed', twoMoves('urn5', { goals: [{ type: 'destroy', blocker: 'urn' }] })],
    ['keeps the press from acting', twoMoves('press9', { goals: [{ type: 'collect', color: 'purple', count: 3 }] })],
    [
      'wears a group down',
      twoMoves('urn', {
        groups: [{ blocker: 'urn', at: 'f2', layers: 50 }],
        goals: [{ type: 'break', blocker: 'urn' }],
      }),
    ],
    ['hits a rail', twoMoves('S', { walls: ['f1-f2=rail3'], goals: [{ type: 'break', blocker: 'rail' }] })],
  ])('is worth more than one that does nothing, where it %s', (_, level) => {
    const [fast, script] = (['webassembly', 'javascript'] as const).map((build) => {
      const kernel = createKernel(level, { build });
      const [state, after, moves] = [kernel.createState(), kernel.createState(), kernel.createMoveList()];
      kernel.start(state);
      expect(kernel.listMoves(state, moves)).toBe(2);
      return [0, 1].map((index) => {
        kernel.play(state, moves[index], after);
        return createEvaluator(kernel).progress(after);
      });
    });
    expect(script).toEqual(fast);
    expect(fast[1] - fast[0]).toBeGreaterThan(0.5);
  });
});

it('values the move that opens a cover above one that only wears it as much', () => {
  const gainAt = (layers: number) => {
    const kernel = createKernel(twoMoves('_', { ...jellyUnder('shutter'), covers: { shutter: onA3(layers) } }));
    const [state, after, moves] = [kernel.createState(), kernel.createState(), kernel.createMoveList()];
    const evaluator = createEvaluator(kernel);
    kernel.start(state);
    kernel.listMoves(state, moves);
    kernel.play(state, moves[1], after);
    return evaluator.progress(after) - evaluator.progress(state);
  };
  expect(gainAt(3) - gainAt(9)).toBeGreaterThan(0.5);
});

it('finishes the thing that is nearest to breaking, where not all are needed', () => {
  const distanceOf = (row: string) => {
    const kernel = createKernel(
      parseLevel({ rules, board: [row], goals: [{ type: 'destroy', blocker: 'urn', count: 1 }] }),
    );
    const state = kernel.createState();
    kernel.start(state);
    return createEvaluator(kernel).distance(state);
  };
  expect(distanceOf('urn2 urn6 urn6')).toBeLessThan(distanceOf('urn3 urn5 urn6'));
  expect(distanceOf('urn3 urn5 urn6')).toBeLessThan(distanceOf('urn3 urn6 urn6'));
});

it('gives reasons in the names of the rows', () => {
  const reasonOf = (level) => hint(createGame(level), { nodes: 50, only: ['h1-i1'] }).reason;
  expect(reasonOf(twoMoves('_', jellyUnder('vault'), 'Y$'))).toBe(
    'takes a token, opens 1 layer of vault, clears 3 gems',
  );
  const urns = { goals: [{ type: 'destroy', blocker: 'urn', count: 2 }] };
  expect(reasonOf(twoMoves('urn', urns))).toBe('destroys an urn, clears 3 gems');
  expect(reasonOf(twoMoves('urn2', urns))).toBe('hits an urn, clears 3 gems');
});

it('promises no win that an action may undo', () => {
  const level = parseLevel({
    rules,
    board: ['R R B R G', 'can Y P O Y'],
    jelly: ['10000', '00000'],
    goals: [{ type: 'jelly' }],
  });
  const game = createGame(level);
  expect(hint(game, { nodes: 50, only: ['c1-d1'] }).reasons.map(({ type }) => type)).not.toContain('wins');
  expect(game.play('c1-d1').state.status).not.toBe('won');
});

it('wins sooner with each step in skill where the goal is three rows away', () => {
  const open = '? ? ? ? ? ? ?';
  const floor = (digits: string) => [...Array(6).fill('0000000'), digits];
  const level = parseLevel({
    rules,
    moves: 200,
    board: [...Array(5).fill(open), 'hive ? ? ? ? ? hive', open],
    covers: { gate: floor('0066600') },
    jelly: floor('0011100'),
    goals: [{ type: 'jelly', count: 1 }],
  });
  const [random, greedy, hints] = ['random', 'greedy', 'hint'].map((bot) => {
    const selfPlay = new SelfPlay(level, bot, { nodes: 200 });
    return Array.from({ length: 30 }, (_, game) => finishWork(selfPlay.play(game, game)).movesPlayed).reduce(
      (a, b) => a + b,
    );
  });
  expect(greedy).toBeLessThan(0.5 * random);
  expect(hints).toBeLessThan(greedy);
});
