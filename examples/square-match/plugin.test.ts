import { readFileSync } from 'node:fs';
import { createGame, makePosition, parseLevel, type Turn } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { solve } from '@gemfall/solver';
import { describe, expect, it } from 'vitest';
import plugin from './plugin.js';

const plugins = [plugin];
const play = (board: string[], move: string) =>
  createGame(parseLevel({ board, refill: 'none' }, { plugins })).play(move);
const made = ({ steps }: Turn) => steps.flatMap((step) => (step.type === 'create' ? step.piece.special : []));
const areas = ({ steps }: Turn) =>
  steps.flatMap((step) => ('area' in step ? step.area.map(makePosition).join(' ') : []));

const withMiddleRow = (row: string) => ['G Y P O W', 'P O W G Y', row, 'Y P O W G', 'O W G Y P'];

describe('the square match', () => {
  it.each([
    ['a square', ['R R G', 'R B R'], 'b2-c2', 'star'],
    ['a square with a run of four', ['G R R Y', 'R B R R', 'Y R G B'], 'b2-b3', 'star'],
    ['a square with a run of five', ['G R Y G Y', 'R R B R R', 'Y G R R B'], 'c2-c3', 'rainbow'],
  ])('rewards %s', (_, board, move, special) => {
    expect(made(play(board, move))).toEqual([special]);
  });

  it('leaves a star that fires along its diagonals', () => {
    expect(areas(play(withMiddleRow('R B R% R C'), 'a3-b3'))).toEqual(['a1 e1 b2 d2 c3 b4 d4 a5 e5']);
  });

  it('has two combos', () => {
    expect(areas(play(withMiddleRow('R B% R% B C'), 'b3-c3'))).toEqual(['c1 b2 c2 d2 a3 b3 c3 d3 e3 b4 c4 d4 c5']);
    expect(areas(play(withMiddleRow('R B| R% B C'), 'c3-b3'))).toEqual(['b1 a2 b2 c2 a3 b3 c3 d3 e3 a4 b4 c4 b5']);
  });

  it('needs no change to the solver', async () => {
    const file = { board: ['R R G', 'R B R'], refill: 'none', goals: [{ type: 'collect', color: 'red', count: 4 }] };
    expect(await solve(parseLevel(file))).toMatchObject({ status: 'unsolvable' });
    expect(await solve(parseLevel(file, { plugins }))).toMatchObject({ moves: ['b2-c2'], optimal: true });
  });

  it('comes with a level that can be won, and only with the plugin', async () => {
    const bytes = readFileSync(new URL('level.yaml', import.meta.url));
    expect(() => readLevel(bytes)).toThrow('square-match');
    expect(await solve(readLevel(bytes, { plugins }), { nodes: 5000 })).toMatchObject({ status: 'solved' });
  });
});
