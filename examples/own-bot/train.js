// Trains the bot's weights by hill climbing, then ranks it against the standard bots on other seeds.
import { readFileSync } from 'node:fs';
import { readLevel } from '@gemfall/core/files';
import { analyze } from '@gemfall/solver';
import { createBot } from './bot.js';

const level = readLevel(readFileSync(new URL('level.yaml', import.meta.url)));
const games = Number(process.argv[2] ?? 60);

/** The share of the goals that is met, which is less noisy than the share of wins. */
async function meritOf(weights) {
  const { winRate, shortfall } = await analyze(level, { bot: createBot(weights), games, seed: 1, extraMoves: 0 });
  return 1 - (1 - winRate) * (shortfall ?? 0);
}

let weights = [1, 0, 0, 0];
let merit = await meritOf(weights);
for (const step of [2, 1, -1]) {
  for (const index of [1, 2, 3]) {
    const trial = weights.with(index, weights[index] + step);
    const trialMerit = await meritOf(trial);
    if (trialMerit > merit) [weights, merit] = [trial, trialMerit];
  }
}
console.log(`weights: ${weights.join(', ')}`);

const ranking = [];
for (const bot of [createBot(weights), 'random', 'greedy', 'expert'])
  ranking.push(await analyze(level, { bot, games: 2 * games, seed: 2, extraMoves: 0 }));
for (const { bot, winRate } of ranking.sort((a, b) => b.winRate - a.winRate))
  console.log(`${bot.padEnd(8)} wins ${Math.round(100 * winRate)}%`);
