import { blockersHeld, CATALOGUE, parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { analyze } from '../analysis/analyze.js';
import { checkLevel } from '../check/check-level.js';
import { Random } from '../work/random.js';
import { draftFromMotifs } from './design/draft.js';
import { generate } from './generate.js';

const quick = { winRate: [0.3, 0.8], randomFill: true } as const;

it.each(Object.keys(CATALOGUE.blockers))(
  "draws the catalogue's %s symmetrically, with a goal that can be met",
  (name) => {
    const job = { blockers: [name], rules: 'powerups', index: 0, variation: 0 } as const;
    const drafts = [1, 2, 3, 4].map((seed) =>
      draftFromMotifs(job, { goal: 'break', harshness: 2, addsCollect: false }, [], new Random(seed)),
    );
    const levels = drafts.flatMap((draft) => ('level' in draft ? draft.level : []));
    for (const level of levels) {
      expect([blockersHeld(level).includes(name), level.goals.length, level.groups.length > 0]).toEqual([
        true,
        1,
        name in CATALOGUE.groups,
      ]);
      expect(level.board.map((row) => row.toReversed())).toEqual(level.board);
    }
    expect(
      levels.filter((level) => checkLevel(level).every(({ severity }) => severity !== 'error')).length,
    ).toBeGreaterThan(0);
  },
);

describe('generated levels', () => {
  it.each([
    ['cupboard', { type: 'destroy', blocker: 'cupboard' }],
    ['hat', { type: 'destroy', blocker: 'rabbit' }],
    ['chest', { type: 'break', blocker: 'chest' }],
    ['fence', { type: 'break', blocker: 'fence' }],
  ])('with a %s hold their band on fresh seeds', async (name, goal) => {
    const [{ level: file }] = await generate({ ...quick, rules: 'powerups', blockers: [name], goal: 'break' });
    expect(file.goals?.[0]).toMatchObject(goal);
    const { winRate } = await analyze(parseLevel(file), { seed: 9, extraMoves: 0 });
    expect(winRate).toSatisfy((rate: number) => rate > 0.25 && rate < 0.85);
  });

  it('draw an obstacle that only their rules know', async () => {
    const rules = { preset: 'modern', blockers: { vase: { place: 'loose', hitBy: ['beside', 'blast'] } } };
    for (const { level } of await generate({ ...quick, count: 2, rules })) expect(level.board.join()).toContain('vase');
    await expect(generate({ rules, blockers: ['urn'] })).rejects.toThrow(
      /a blocker must be one of .*vase.*, not "urn"/,
    );
  });

  it('seldom shuffle, and have no idle goal and no token count', async () => {
    for (const { level: file } of await generate({ count: 6, seed: 4, rules: 'modern', winRate: [0.5, 0.8] })) {
      const { shuffleRate, goalsLeft } = await analyze(parseLevel(file), { games: 300, seed: 9, extraMoves: 0 });
      expect(shuffleRate).toBeLessThan(0.15);
      for (const { rate, label, target } of goalsLeft) {
        expect(rate).toBeGreaterThan(0.01);
        if (label.startsWith('collect')) expect(target).toBeGreaterThanOrEqual(Number(file.moves) / 2);
      }
    }
  });

  it('are refused where the board must keep running out of moves, unless that is allowed', async () => {
    const cramped = { ...quick, width: 5, height: 5, colors: 7, goal: 'collect', blockers: [], attempts: 6 } as const;
    await expect(generate(cramped)).rejects.toThrow('the board runs out of moves in over 10% of games');
    expect(await generate({ ...cramped, maxShuffles: 1, attempts: 40 })).toHaveLength(1);
  });
});
