import { readFileSync } from 'node:fs';
import { boardRows, createGame, parseLevel } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { solve } from '@gemfall/solver';
import { describe, expect, it } from 'vitest';
import plugin from './plugin.js';

const plugins = [plugin];

describe('slime', () => {
  it.each([
    ['loses a layer beside a green match', ['Y L2 G G B G'], 'e1-f1', ['Y L . . . B']],
    ['grows beside a match of another colour', ['Y L2 R R B R'], 'e1-f1', ['L L2 . . . B']],
    ['loses a layer to a blast of any colour', ['Y L R+ R B R'], 'e1-f1', ['Y . . . . B']],
    ['falls', ['L2 _ _ _', 'G G B G'], 'c2-d2', ['. _ _ _', 'L . . B']],
  ])('%s', (_, board, move, expected) => {
    const level = parseLevel({ board, refill: 'none' }, { plugins });
    const { state } = createGame(level).play(move);
    expect(boardRows(state.board, level.rules.effects, level.rules.blockers)).toEqual(expected);
  });

  it('comes with a level that the solver wins, and that needs the plugin', async () => {
    const bytes = readFileSync(new URL('level.yaml', import.meta.url));
    expect(() => readLevel(bytes)).toThrow('slime');
    const level = readLevel(bytes, { plugins });
    const { moves } = await solve(level, { nodes: 20_000 });
    expect(createGame(level, { moves }).state.status).toBe('won');
  });
});
