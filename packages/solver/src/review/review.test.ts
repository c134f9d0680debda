import { createGame, makeMove, parseLevel, withSeed } from '@gemfall/core';
import { createKernel, refillVariant } from '@gemfall/core/internal';
import { describe, expect, it } from 'vitest';
import { SelfPlay } from '../bots/self-play.js';
import { filled } from '../testing/puzzles.js';
import { finishWork } from '../work/work.js';
import { MAX_REVIEWED_MOVES } from './positions.js';
import { review } from './review.js';

const reds = (count: number) => [{ type: 'collect', color: 'red', count }];
const LEVEL = parseLevel({ board: filled(7), colors: 5, moves: 6, goals: reds(17) });
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed + 1);

function movesBy(bot: string, level, seed: number) {
  const [kernel, moves] = [createKernel(level), []];
  const onMove = (_, move: number) => moves.push(makeMove(kernel.swapOf(move)));
  finishWork(new SelfPlay(kernel, bot, { onMove }).play(seed, seed));
  return moves;
}

const reviewBot = (bot: string, level, seed: number, samples = 16) =>
  review(withSeed(level, seed), { moves: movesBy(bot, level, seed), samples });

describe('where refills are hidden', () => {
  it('rates random play clearly below greedy play, and that below hints', async () => {
    const ratings = [];
    for (const bot of ['random', 'greedy', 'hint']) {
      const reviews = await Promise.all(seeds(12).map((seed) => reviewBot(bot, LEVEL, seed)));
      ratings.push({
        accuracy: mean(reviews.map(({ accuracy }) => accuracy)),
        choice: mean(reviews.map(({ choice }) => choice)),
        faults: reviews.flatMap(({ costliest }) => costliest).length,
      });
    }
    const [random, greedy, hints] = ratings;
    expect(random.accuracy).toBeLessThan(greedy.accuracy - 0.1);
    expect(greedy.accuracy).toBeLessThan(hints.accuracy - 0.1);
    expect(random.faults).toBeGreaterThan(5 * hints.faults);
    // Choices count against those of the assumed player, which is the greedy one.
    expect(hints.choice).toBeGreaterThan(0.15);
    expect(random.choice).toBeLessThan(-0.15);
  });

  it('gives chances that the assumed player bears out in real games', async () => {
    const level = { ...LEVEL, moves: 4, goals: parseLevel({ board: filled(7), goals: reds(10) }).goals };
    const player = new SelfPlay(level, 'greedy');
    const deals = [];
    for (const seed of seeds(50)) {
      const moves = createGame(level, { seed }).state.legalMoves.slice(0, 1);
      const [{ before }] = (await review(withSeed(level, seed), { moves, samples: 40 })).moves;
      const games = seeds(100).map((variant) => finishWork(player.play(refillVariant(seed, variant), variant)));
      deals.push({ before, won: mean(games.map(({ won }) => Number(won))) });
    }
    for (const chance of [0.5, 0.7, 0.9]) {
      const near = deals.filter(({ before }) => Math.abs(before - chance) < 0.1);
      expect(near.length).toBeGreaterThan(4);
      expect(Math.abs(mean(near.map(({ won, before }) => won - before)))).toBeLessThan(0.05);
    }
  });

  it('judges a move the same whatever then fell, and puts the rest down to luck', async () => {
    const moves = createGame(LEVEL, { seed: 3 }).state.legalMoves.slice(0, 1);
    const reviews = await Promise.all(
      seeds(4).map((variant) => review(withSeed(LEVEL, refillVariant(3, variant)), { moves, samples: 16 })),
    );
    const judged = reviews.map(({ moves: [{ luck, after, ...rest }] }) => rest);
    expect(judged).toEqual(judged.map(() => judged[0]));
    expect(new Set(reviews.map(({ luck }) => luck)).size).toBeGreaterThan(1);
  });

  it('does not look down a hidden queue', async () => {
    const judged = [];
    for (const queue of ['RRRRRR', 'GBYGBY']) {
      const refill = { queues: Array(4).fill(queue) };
      const level = parseLevel({ board: ['Y G B G', 'R R B R', 'G G Y G'], refill, moves: 2, goals: reds(6) });
      const [{ chance, bestChance, best }] = (await review(level, { moves: ['c2-d2'], samples: 16 })).moves;
      judged.push({ chance, bestChance, best });
    }
    expect(judged[0]).toEqual(judged[1]);
  });

  it('calls nothing a fault on too few samples', async () => {
    const level = { ...LEVEL, moves: 3 };
    // Even nine samples that all agree are not enough.
    for (const seed of seeds(6))
      for (const { verdict, samples } of (await reviewBot('random', level, seed, 1)).moves)
        if (samples < 10) expect(['best', 'good', 'unclear', 'forced']).toContain(verdict);
  });

  it('splits each change into choice and luck, from the first chance to the result, with boosters apart', async () => {
    const game = createGame({ ...LEVEL, moves: 2 }, { seed: 5 });
    for (const action of ['rainbow@any', 0, 'hit@c3', 0, 'moves+5', 'shuffle'])
      game.act(action || game.state.legalMoves[0]);
    while (game.state.status === 'playing') game.play(game.state.legalMoves[0]);
    const found = await review(game.level, { moves: game.state.moves, samples: 16 });
    const isBooster = found.moves.map(({ verdict }) => verdict === 'booster');
    expect(isBooster.slice(0, 7)).toEqual([true, false, true, false, true, true, false]);
    expect(found.moves[4]).toMatchObject({ before: 0, luck: 0, best: 'moves+5' });
    const end = Number(game.state.status === 'won');
    expect(found.moves[0].before + found.choice + found.luck + found.boosters).toBeCloseTo(end, 2);
    expect(found.moves.at(-1).after).toBe(end);
  });

  it('reviews the score without goals, and finds no luck in the long run though there is no end', async () => {
    const endless = parseLevel({ board: filled(6), colors: 5, rules: 'plain', seed: 2 });
    const moves = movesBy('greedy', { ...endless, moves: 40 }, 2);
    const found = await review(endless, { moves, samples: 16 });
    expect(found).toMatchObject({ measure: 'score', horizon: 5, total: 40 });
    expect(found.moves[0]).toMatchObject({ chance: null, bestChance: null });
    const { score } = createGame(endless, { moves }).state;
    expect(Math.abs(found.luck)).toBeLessThan(score / 4);
    expect(found.moves.at(-1).after).toBeGreaterThan(score + 5 * 30);
  });

  it('fills in as it goes, and stops when it is cancelled', async () => {
    const controller = new AbortController();
    const sizes = [];
    const onProgress = ({ moves }) => sizes.push(moves.length) && moves.length > 0 && controller.abort();
    const options = { moves: movesBy('random', LEVEL, 1), samples: 2000, signal: controller.signal, onProgress };
    await expect(review(withSeed(LEVEL, 1), options)).rejects.toMatchObject({ name: 'AbortError' });
    expect(sizes.at(-1)).toBeLessThan(6);
  });

  it('keeps to the end of a very long game', async () => {
    const moves = Array(MAX_REVIEWED_MOVES + 7).fill('shuffle');
    const found = await review(parseLevel({ board: filled(5), moves: 1 }), { moves, samples: 1 });
    expect([found.total, found.moves[0].index]).toEqual([MAX_REVIEWED_MOVES, 7]);
  });
});

describe('where nothing is hidden', () => {
  /** The best that any line from here gets, by trying all of them on the game. */
  function bestOf(game, worth): number {
    const results = game.state.status !== 'playing' ? [worth(game.state)] : [];
    for (const move of results.length > 0 ? [] : game.state.legalMoves) {
      game.play(move);
      results.push(bestOf(game, worth));
      game.undo();
    }
    return Math.max(...results);
  }

  it.each([
    ['a win', reds(6), ({ status }) => Number(status === 'won')],
    ['a score', [], ({ score }) => score],
  ])('agrees with brute force about %s', async (_, goals, worth) => {
    const verdicts = new Set();
    for (const seed of seeds(12)) {
      const rules = { preset: 'plain', shuffle: false };
      const level = parseLevel({ board: filled(5), colors: 3, rules, refill: 'none', seed, moves: 3, goals });
      const game = createGame(level);
      for (const move of (await review(level, { moves: movesBy('random', level, seed) })).moves) {
        const before = bestOf(game, worth);
        game.play(move.best);
        const withBest = bestOf(game, worth);
        game.undo();
        game.play(move.move);
        const after = bestOf(game, worth);
        expect(move).toMatchObject({ before, after, cost: before - after, luck: 0, isProved: true });
        expect(withBest).toBe(before);
        if (goals.length > 0) expect(move.verdict === 'blunder').toBe(after < before);
        verdicts.add(move.verdict);
      }
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(['best', 'inaccuracy']));
  });
});
