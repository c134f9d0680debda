import { parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { analyze } from '../analysis/analyze.js';
import { LEVERS } from './levers/lever.js';
import { tune } from './tune.js';

const open = (rows: number) => Array(rows).fill('? ? ? ? ? ? ?');
const collect = (color: string, count: number) => ({ type: 'collect', color, count });
const all = (blocker: string) => ({ type: 'break', blocker });
const picture = (...rows: string[]) => [...Array(7 - rows.length).fill('0000000'), ...rows];
const jelly = (...rows: string[]) => ({ jelly: picture(...rows), goals: [{ type: 'jelly' }] });

// First drafts, each with a guessed limit of 25 moves. Most are far from their targets.
const drafts = [
  { goals: [collect('red', 30)] },
  { goals: [collect('blue', 25), collect('green', 25)] },
  jelly('0011100', '0011100', '0011100', '0000000', '0000000'),
  { board: [...open(6), 'X X X X X X X'], goals: [all('crate')] },
  { goals: [{ type: 'score', count: 9000 }] },
  { board: ['? ? I ? I ? ?', ...open(6)], goals: [{ type: 'ingredients' }] },
  { covers: { ice: picture('0111110', '0111110', '0000000') }, goals: [all('ice')] },
  jelly('2222222', '2222222', '2222222'),
  { board: [...open(5), '? M M M M M ?', '? M M M M M ?'], goals: [all('moss'), collect('red', 20)] },
  {
    board: [...open(6), 'D D D D D D D'],
    spawners: [{ piece: 'D', min: 7, total: 8 }],
    goals: [{ ...all('barrel'), count: 15 }],
  },
  { board: ['_ ? ? ? ? ? _', ...open(5), '_ ? ? ? ? ? _'], goals: [{ type: 'fire', special: 'laser', count: 6 }] },
  { board: [...open(3), 'X2 X2 ? ? ? X2 X2', ...open(3)], ...jelly('1100011', '1100011') },
  { spawners: [{ piece: 'I', every: 4, max: 2 }], goals: [{ type: 'ingredients', count: 2 }] },
  { locks: picture('0111110', '0000000', '0000000'), goals: [collect('yellow', 60)] },
  { board: [...open(4), '? H H H H H ?', ...open(2)], ...jelly('0111110', '0111110'), colors: 6 },
];

it('tunes a saw-toothed episode of 15 drafts within 18 to 32 moves, and 13 or more hold on fresh seeds', async () => {
  let landed = 0;
  for (const [index, draft] of drafts.entries()) {
    // Three teeth of five levels, each of which starts a little lower than the last did.
    const middle = 0.85 - 0.12 * (index % 5) - 0.05 * Math.floor(index / 5);
    const [low, high] = [middle - 0.08, middle + 0.08];
    const given = parseLevel({ board: open(7), rules: 'modern', colors: 5, moves: 25, ...draft });
    const { level } = await tune(given, { winRate: [low, high], moves: [18, 32], vary: LEVERS, games: 300 });
    const { winRate } = await analyze(level, { games: 500, seed: 2024, extraMoves: 0 });
    expect(level.moves).toSatisfy((moves: number) => moves >= 18 && moves <= 32);
    landed += Number(winRate >= low && winRate <= high);
  }
  expect(landed).toBeGreaterThanOrEqual(13);
});
