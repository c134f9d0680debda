import { createGame, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { checkLevel } from '../check/check-level.js';
import { Random } from '../work/random.js';
import { runWork } from '../work/work.js';
import { fillBoard } from './board/fill-board.js';
import { generate } from './generate.js';
import type { GenerateOptions } from './request.js';

describe('modern levels', () => {
  it('have the blockers, portals and belts asked for, and pass the check', async () => {
    const wishes = { goal: 'break', blockers: ['barrels', 'ice'], portals: true, belts: true } as const;
    const [{ level: file }] = await generate({ ...wishes, bot: 'random', winRate: [0.2, 0.8] });
    expect(file.rules).toBe('modern');
    expect(file.goals?.slice(0, 2)).toEqual(['barrel', 'ice'].map((blocker) => ({ type: 'break', blocker })));
    const level = parseLevel(file);
    expect(Math.min(level.portals.length, level.belts.length)).toBeGreaterThan(0);
    expect(checkLevel(level)).toEqual([]);
  });

  it('can be puzzles whose solution replays', async () => {
    const [{ level, verified }] = await generate({ shortest: 2, blockers: ['moss'], goal: 'collect', belts: true });
    const moves = 'solution' in verified ? verified.solution : [];
    expect([moves.length, createGame(parseLevel(level), { moves }).state.status]).toEqual([2, 'won']);
  });

  it("are filled without a square, keeping a template's marks", async () => {
    const board = [`?+ ?(9) ${'? '.repeat(10)}`, ...Array(11).fill('?'.repeat(12))];
    const template = parseLevel({ board, rules: 'modern', colors: 3 });
    const filled = await runWork(fillBoard(template, {}, new Random(1)), {});
    const rows = 'board' in filled ? filled.board : [];
    expect(rows[0].slice(0, 2).join(' ')).toMatch(/^[RBG]\+ [RBG]\(9\)$/);
    expect(() => parseLevel({ board: rows, rules: 'modern' })).not.toThrow();
  });

  it.each<[GenerateOptions, string]>([
    [{ blockers: ['moss'], rules: 'classic' }, 'rules must be modern'],
    [{ goal: 'break', blockers: ['nests'] }, 'the break goal needs one of moss, barrels, shields, ice'],
    [{ template: parseLevel({ board: '???' }), portals: true }, 'template and portals cannot be combined'],
  ])('refuse a wish that cannot be met (%#)', (options, cause) => expect(generate(options)).rejects.toThrow(cause));
});
