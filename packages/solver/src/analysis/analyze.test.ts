import { createGame, parseLevel } from '@gemfall/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { skillGap } from './analysis.js';
import { type AnalyzeOptions, analyze } from './analyze.js';
import { type GameBatch, helpAnalyze, levelSeedOf } from './batch.js';
import { roundDown, suggestStars } from './figures.js';
import { findSpikes } from './spikes.js';
import { emptyTally } from './tally.js';

const board = Array(6).fill('??????');
const reds = { type: 'collect', color: 'red', count: 14 };
const data = { board, colors: 5, moves: 8, goals: [{ type: 'score', count: 30 }, reds] };
const level = parseLevel(data);

/** Plays in this thread, and keeps each batch with its tally. */
function watcher(subject = level) {
  const seen: { batch: GameBatch; tally: Awaited<ReturnType<typeof helpAnalyze>> }[] = [];
  const distribute: AnalyzeOptions['distribute'] = async (batch, onPart) => {
    seen.push({ batch, tally: await helpAnalyze(subject, batch) });
    onPart(seen[seen.length - 1].tally, 0);
  };
  return { seen, distribute };
}

describe('analyze', () => {
  it('gives exact figures for a level with one line of play', async () => {
    const forced = parseLevel({ board: ['RRBR'], refill: 'none', moves: 3, goals: [{ ...reds, count: 3 }] });
    expect(await analyze(forced, { games: 20, heat: true })).toMatchObject({
      ...{ games: 20, wins: 20, winRate: 1, meanScore: 30, movesPlayed: 20, meanLegalMoves: 1, meanCleared: 3 },
      ...{ meanRounds: 1, winRateByMoves: [0, 1], suggestedMoves: 1, suggestedStars: [30], hardestGoal: null },
      interval: [expect.closeTo(0.8389, 4), 1],
      unluckiest: { games: 10, wins: 10 },
      heat: [[0, 0, 20, 20]],
    });
  });

  it('counts dead boards, and suggests nothing for a level it never wins', async () => {
    const doomed = parseLevel({ board: ['RRBR'], refill: 'none', moves: 3, goals: [reds] });
    expect(await analyze(doomed, { games: 5 })).toMatchObject({
      ...{ wins: 0, deadRate: 1, shuffleRate: 0, suggestedMoves: null, suggestedStars: [], unluckiest: null },
      hardestGoal: { goal: 0, label: 'collect red', rate: 1 },
    });
  });

  it('does not depend on how the games are split, ordered or carried', async () => {
    const whole = await analyze(level, { games: 30, heat: true });
    const splitting = fc.asyncProperty(fc.integer({ min: 1, max: 17 }), async (size) => {
      const distribute: AnalyzeOptions['distribute'] = async (batch, onPart) => {
        for (let first = size * Math.floor((batch.games.length - 1) / size); first >= 0; first -= size) {
          const tally = await helpAnalyze(level, { ...batch, games: batch.games.slice(first, first + size) });
          onPart(JSON.parse(JSON.stringify(tally)), first);
        }
      };
      expect(await analyze(level, { games: 30, heat: true, distribute })).toEqual(whole);
    });
    await fc.assert(splitting, { seed: 1, numRuns: 6 });
  });

  it('predicts the win rate at other limits, and is not moved by the seed of a level that reseeds', async () => {
    const { winRateByMoves, winRate, suggestedMoves, hardestGoal } = await analyze(level, {
      games: 100,
      bot: 'random',
      targetWinRate: 0.3,
      extraMoves: 8,
    });
    const rateAt = async (moves: number) =>
      (await analyze(parseLevel({ ...data, moves, seed: 99, reseed: true }), { games: 100, bot: 'random' })).winRate;
    expect([5, 8, 12].map((moves) => winRateByMoves[moves])).toEqual([await rateAt(5), winRate, await rateAt(12)]);
    expect(await rateAt(Number(suggestedMoves))).toBeGreaterThanOrEqual(0.3);
    expect(await rateAt(Number(suggestedMoves) - 1)).toBeLessThan(0.3);
    expect(hardestGoal).toEqual({ goal: 1, label: 'collect red', rate: expect.closeTo(1 - winRate) });
  });

  it('measures the unluckiest tenth on new plays of the seeds that went worst', async () => {
    const { seen, distribute } = watcher();
    const { unluckiest, worstSeed } = await analyze(level, { games: 300, seed: 4, distribute });
    const [{ tally }, replays] = seen;
    const seeds = tally.scores.map((_, game) => levelSeedOf(4, game));
    const chosen = (replays.batch.deals ?? []).map((seed) => tally.shortfalls[seeds.indexOf(seed)]);
    expect(chosen).toEqual(tally.shortfalls.toSorted((a, b) => b - a).slice(0, 30));
    expect(worstSeed).toBe(replays.batch.deals?.[0]);
    // All thirty were lost the first time, so any win is from a new play.
    expect(Math.min(...chosen)).toBeGreaterThan(0);
    expect(unluckiest?.wins).toBeGreaterThan(0);
  });

  it('deals every bot the same seeds, which a game can be started from', async () => {
    const tiny = parseLevel({ board: Array(4).fill('????'), moves: 1 });
    const openings = Array.from(
      { length: 40 },
      (_, game) => createGame(tiny, { seed: levelSeedOf(7, game) }).state.legalMoves.length,
    );
    for (const bot of ['random', 'greedy'] as const)
      expect((await analyze(tiny, { games: 40, seed: 7, bot })).meanLegalMoves).toBe(
        openings.reduce((a, b) => a + b) / 40,
      );
  });

  it('plays nothing extra without goals, and stops endless games', async () => {
    const endless = parseLevel({ board });
    const { seen, distribute } = watcher(endless);
    const analysis = await analyze(endless, { games: 10, bot: 'random', distribute });
    expect(seen.map(({ batch }) => [batch.games.length, batch.extraMoves])).toEqual([[10, 0]]);
    expect(analysis).toMatchObject({
      stopped: 10,
      movesPlayed: 10_000,
      winRateByMoves: [],
      unluckiest: null,
      shuffleRate: 1,
    });
    expect(analysis.suggestedStars[0]).toBe(roundDown(Math.min(...seen[0].tally.scores)));
    expect(skillGap([analysis, analysis])).toBeNull();
  });

  it('gives the gap between bots', async () => {
    const [weak, strong] = await Promise.all([
      analyze(level, { bot: 'random', games: 50 }),
      analyze(level, { games: 50 }),
    ]);
    expect(skillGap([strong, weak])).toBe((strong.wins - weak.wins) / 50);
    expect(skillGap([weak])).toBeNull();
  });

  it('reports progress and can be cancelled', async () => {
    const controller = new AbortController();
    const onProgress = ({ total }: { total: number }) => controller.abort(new Error(`of ${total}`));
    await expect(analyze(level, { games: 100_000, signal: controller.signal, onProgress })).rejects.toThrow(
      'of 110000',
    );
  });

  it.each([
    [{ games: 0 }, 'games must be a whole number from 1 to 1000000'],
    [{ games: 1.5 }, 'games must be'],
    [{ bot: 'clever' }, 'bot must be one of'],
    [{ targetWinRate: 60 }, 'fraction'],
    [{ distribute: async () => {} }, 'gave back 0 of 200 games'],
  ])('refuses %o', async (options, message) => {
    await expect(analyze(level, options as AnalyzeOptions)).rejects.toThrow(message);
  });
});

it('rounds scores down to what a designer would write', () => {
  expect([0, 7, 199, 1299, 2450, 87_654].map(roundDown)).toEqual([0, 7, 199, 1290, 2400, 87_000]);
});

it('suggests the same first star however many games there are', () => {
  const starOf = (games: number) => {
    const scores = Array.from(
      { length: games },
      (_, game) => Math.round(3000 + 900 * Math.log((game + 0.5) / games)) + 9000,
    );
    return suggestStars(level, {
      ...emptyTally(level),
      scores,
      wonAfter: scores.map(() => 5),
      shortfalls: scores.map(() => 0),
    })[0];
  };
  expect([100, 1000, 10_000].map(starOf)).toEqual([9300, 9300, 9300]);
});

it('keeps three stars where rounding would merge two', () => {
  const tally = { ...emptyTally(level), scores: [2100, 2130, 2520], wonAfter: [5, 5, 5], shortfalls: [0, 0, 0] };
  expect(suggestStars(level, tally)).toEqual([2100, 2130, 2520]);
});

describe('findSpikes', () => {
  const spikes = (rates: (number | null)[], error = 0.05) =>
    findSpikes(
      rates.map((winRate) =>
        winRate === null ? null : { games: 0, wins: 0, winRate, interval: [winRate - error, winRate + error] },
      ),
    );

  it('marks a sudden drop, across levels without goals', () => {
    expect(spikes([0.9, 0.8, null, 0.4, 0.8, 0.7])).toEqual([3]);
  });

  it('marks two hard levels in a row, but not a recovery', () => {
    expect(spikes([0.9, 0.9, 0.2, 0.22, 0.9, 0.9])).toEqual([2, 3]);
    expect(spikes([0.95, 0.95, 0.2, 0.65, 0.9])).toEqual([2]);
  });

  it('judges in attempts per win, not in points', () => {
    expect(spikes([0.19, 0, 0.19], 0.03)).toEqual([1]);
    expect(spikes([0.99, 0.99, 0.75, 0.99, 0.99], 0.03)).toEqual([]);
  });

  it('marks neither a steady slope nor what may be noise', () => {
    expect(spikes([0.9, 0.8, 0.7, 0.6, 0.5])).toEqual([]);
    expect(spikes([0.8, 0.8, 0.5, 0.8, 0.8], 0.35)).toEqual([]);
  });
});
