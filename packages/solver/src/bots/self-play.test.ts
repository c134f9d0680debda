import { parseLevel } from '@gemfall/core';
import { describe, expect, it } from 'vitest';
import { filled } from '../testing/puzzles.js';
import { finishWork } from '../work/work.js';
import { BOTS, type BotName } from './bots.js';
import { MOVE_CAP, SelfPlay } from './self-play.js';
import { wilsonInterval } from './wilson.js';

const open = parseLevel({ rules: 'plain', moves: 20, board: filled(8) });

function meanScore(bot: BotName, games: number) {
  const selfPlay = new SelfPlay(open, bot, { nodes: 400 });
  return (
    Array.from({ length: games }, (_, game) => finishWork(selfPlay.play(game, game)).score).reduce((a, b) => a + b) /
    games
  );
}

describe('bots', () => {
  it('form a ladder', () => {
    const ladder = [
      meanScore('random', 200),
      meanScore('casual', 200),
      meanScore('greedy', 200),
      meanScore('hint', 30),
    ];
    expect(ladder).toEqual([...ladder].sort((a, b) => a - b));
    expect(ladder[0]).toBeCloseTo(1528, -2.5);
    for (const bot of ['expectimax', 'mcts', 'expert'] as const) expect(meanScore(bot, 30)).toBeGreaterThan(ladder[2]);
  });

  it.each(BOTS)('%s plays a game the same whatever it played before', (bot) => {
    const selfPlay = new SelfPlay(open, bot, { nodes: 100 });
    const first = finishWork(selfPlay.play(1, 2));
    finishWork(selfPlay.play(3, 4));
    expect(finishWork(selfPlay.play(1, 2))).toEqual(first);
  });

  it.each(BOTS)('%s chooses its first move without the seed', (bot) => {
    const level = parseLevel({ moves: 1, board: ['RBGYPR', 'GRRBYP', 'BYGPRG', 'PGBYGB', 'RPYRBY', 'YRPGRP'] });
    const choices = Array.from({ length: 12 }, (_, levelSeed) => {
      const heat = new Uint32Array(36);
      finishWork(new SelfPlay(level, bot, { nodes: 100, heat }).play(levelSeed, 7));
      return heat.join('');
    });
    expect(new Set(choices).size).toBe(1);
  });

  it('stop where there is no limit, and play on past one when asked', () => {
    expect(finishWork(new SelfPlay({ ...open, moves: null }, 'random').play(1, 1))).toMatchObject({
      stopped: true,
      movesPlayed: MOVE_CAP,
    });
    const short = { ...open, moves: 1, goals: [{ type: 'score' as const, count: 2000 }] };
    const record = finishWork(new SelfPlay(short, 'greedy', { extraMoves: 100 }).play(1, 1));
    expect(record).toMatchObject({ won: false, movesPlayed: 1 });
    expect(record.wonAfter).toBeGreaterThan(1);
  });

  it.each(['random', 'casual', 'greedy', 'expert'] as const)(
    '%s wins past the limit when it would with a longer one, with or without pauses',
    (bot) => {
      const level = { ...open, moves: 5, goals: [{ type: 'score' as const, count: 900 }] };
      const short = new SelfPlay(level, bot, { nodes: 50, extraMoves: 5 });
      const long = new SelfPlay({ ...level, moves: 10 }, bot, { nodes: 50 });
      for (let game = 0; game < 30; game++) {
        const sitting = short.deal(game, game);
        const record = short.playAtOnce(sitting) ? sitting.record : finishWork(short.finish(sitting));
        expect(record).toEqual(finishWork(short.play(game, game)));
        // A bot that plans knows how many moves it has.
        if (bot !== 'expert') expect(record.wonAfter).toBe(finishWork(long.play(game, game)).wonAfter);
      }
    },
  );
});

it('computes the Wilson interval', () => {
  expect(wilsonInterval(8, 10).map((end) => end.toFixed(4))).toEqual(['0.4902', '0.9433']);
  expect(wilsonInterval(0, 10)[0]).toBe(0);
});
