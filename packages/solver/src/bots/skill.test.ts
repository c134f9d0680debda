import { parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { filled } from '../testing/puzzles.js';
import { finishWork } from '../work/work.js';
import { isStandardBot } from './bots.js';
import { SelfPlay } from './self-play.js';
import { mannerOf, skillBot, skillOf } from './skill.js';

const level = parseLevel({ moves: 60, board: filled(7), goals: [{ type: 'collect', color: 'red', count: 25 }] });

function gamesOf(bot: string, games: number) {
  const selfPlay = new SelfPlay(level, bot);
  return Array.from({ length: games }, (_, game) => finishWork(selfPlay.play(game, game)));
}

it('plays as random at 0 and as the expert at 100', () => {
  expect(gamesOf('skill-0', 5)).toEqual(gamesOf('random', 5));
  expect(gamesOf('skill-100', 5)).toEqual(gamesOf('expert', 5));
});

it('wins sooner with each step', () => {
  const lengths = [0, 25, 50, 75, 100].map((skill) =>
    gamesOf(skillBot(skill), 60).reduce((sum, { movesPlayed }) => sum + movesPlayed, 0),
  );
  expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
});

it('errs less and thinks no less at every skill', () => {
  for (let skill = 1; skill <= 100; skill++) {
    const [last, now] = [mannerOf(skill - 1), mannerOf(skill)];
    expect(now.random).toBeLessThan(last.random);
    expect(now.random + now.greedy).toBeLessThanOrEqual(last.random + last.greedy);
    expect(now.nodes).toBeGreaterThanOrEqual(last.nodes);
  }
});

it('plays the low skills inside the engine, as it does greedy', () => {
  for (let skill = 0; skill <= 55; skill++) {
    const selfPlay = new SelfPlay({ ...level, moves: 5 }, skillBot(skill));
    expect(selfPlay.playAtOnce(selfPlay.deal(1, 1))).toBe(true);
  }
});

it('knows each skill by one name', () => {
  expect(['skill-0', 'skill-7', 'skill-100'].map(skillOf)).toEqual([0, 7, 100]);
  expect(['skill-101', 'skill-07', 'skill--1', 'skill-5.5', 'skill-', 'skill'].filter(isStandardBot)).toEqual([]);
  expect(() => new SelfPlay(level, 'skill-101')).toThrow(/skill-0 to skill-100/);
  expect(() => skillBot(5.5)).toThrow(/whole number from 0 to 100/);
});
