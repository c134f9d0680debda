import { gzipSync } from 'node:zlib';
import { parseLevel } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { describe, expect, it } from 'vitest';
import { SelfPlay } from '../bots/self-play.js';
import { finishWork } from '../work/work.js';
import { learnedWeightsFor, lessonNames } from './learned.js';
import { LESSONS } from './lessons.js';
import { weightsFor } from './profile.js';

const square = (side, settings = {}) => parseLevel({ board: Array(side).fill('?'.repeat(side)), ...settings });
const RED = { type: 'collect', color: 'red', count: 40 };

function meanOf(field, level, bot, options, games = 60) {
  const play = new SelfPlay(level, bot, options);
  return Array.from({ length: games }, (_, seed) => finishWork(play.play(seed, seed))[field] / games).reduce(
    (a, b) => a + b,
  );
}

describe('the lessons', () => {
  it('take under 60 kB gzipped', () => {
    expect(gzipSync(JSON.stringify(LESSONS)).length).toBeLessThan(60_000);
  });

  it.each([
    [{ rules: 'plain' }, ['plain score 6']],
    [{ rules: 'plain', colors: 8, goals: [RED] }, ['plain goals 6']],
    [{ colors: 3, goals: [{ type: 'score', count: 100 }] }, ['classic score 4']],
    [{ colors: { red: 9, blue: 9, green: 9, yellow: 9, purple: 9, orange: 1 } }, ['classic score 5']],
    [
      {
        rules: 'modern',
        colors: 5,
        goals: [RED, { type: 'score', count: 9 }, { type: 'fire', special: 'bomb', count: 1 }],
      },
      ['modern collect 5', 'modern specials 5'],
    ],
  ])('are chosen by rules, goals and colours: %j', (settings, names) => {
    expect(lessonNames(square(6, settings))).toEqual(names);
    expect(Object.keys(LESSONS)).toEqual(expect.arrayContaining(names));
  });

  it.each([{ rules: { minRun: 4 } }, { rules: { freeSwaps: true } }, { refill: 'none' }])(
    'are not used on %j, which is unlike what they were learned on',
    (settings) => expect(learnedWeightsFor(square(6, settings)).table).toBeUndefined(),
  );

  it('win sooner than the fixed weights do in the same planner', () => {
    const level = square(8, {
      colors: 5,
      moves: 60,
      jelly: [...Array(5).fill('00000000'), ...Array(3).fill('22222222')],
      goals: [{ type: 'jelly' }],
    });
    const fixed = { ...weightsFor(level), foresight: 5 };
    const [learned, other] = [undefined, fixed].map((weights) =>
      meanOf('movesPlayed', level, 'hint', { nodes: 100, weights }, 150),
    );
    expect(learned).toBeLessThan(0.95 * other);
  });

  it.each([
    ['runs of four', { rules: { minRun: 4 }, colors: 4 }],
    ['free swaps', { rules: { freeSwaps: true } }],
    ['points of another scale', { rules: { scoring: { runs: [1], cleared: 0 } } }],
    ['eight colours', { colors: 8 }],
  ])('leave the hint bot ahead of the greedy one with %s', (_, settings) => {
    const level = square(7, { moves: 12, ...settings });
    const [hinted, greedy] = ['hint', 'greedy'].map((bot) => meanOf('score', level, bot, { nodes: 400 }, 40));
    expect(hinted).toBeGreaterThan(1.1 * greedy);
  });

  it.each([7, 9, 17])('play the same in both builds on a side of %i', (side) => {
    const level = square(side, { rules: 'modern', colors: 5, moves: 8, goals: [{ ...RED, count: 900 }] });
    const [fast, script] = ['webassembly', 'javascript'].map((build) =>
      finishWork(new SelfPlay(createKernel(level, { build }), 'hint', { nodes: 1500 }).play(1, 1)),
    );
    expect(script).toEqual(fast);
  });
});

it.each(['average', 'expert'])('%s plays by the fixed weights', (bot) => {
  const level = square(7, { moves: 10 });
  expect(meanOf('score', level, bot, {}, 3)).toBe(meanOf('score', level, bot, { weights: weightsFor(level) }, 3));
  expect(meanOf('score', level, bot, {}, 3)).not.toBe(
    meanOf('score', level, bot, { weights: learnedWeightsFor(level) }, 3),
  );
});
