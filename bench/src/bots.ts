import type { Analysis, BotName } from '@gemfall/solver';
import { runCli } from './cli.js';
import { rounded, square } from './measure.js';

const GAMES = 500;
const SEARCHING_BOTS: BotName[] = ['expectimax', 'mcts', 'hint'];
const BUDGETS = [200, 2000, 20_000];
const OTHER_BOTS: BotName[] = ['random', 'casual', 'greedy', 'average', 'expert'];

function meanScore(flags: string): number {
  const { rows } = runCli<Analysis>('analyze', [square(8, { rules: 'plain', moves: 20 })], `${flags} --games ${GAMES}`);
  return rounded(rows[0].meanScore);
}

export async function benchBots(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const bot of OTHER_BOTS) rows[bot] = { default: meanScore(`--bot ${bot}`) };
  for (const bot of SEARCHING_BOTS) {
    rows[bot] = Object.fromEntries(
      BUDGETS.map((nodes) => [`${nodes} nodes`, meanScore(`--bot ${bot} --nodes ${nodes}`)]),
    );
  }
  console.log(`Mean score of ${GAMES} games (8x8, plain, 20 moves); the target for hint at 20000 nodes is 4700`);
  console.table(rows);
}
