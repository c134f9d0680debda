import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { benchBots } from './bots.js';
import { benchHints } from './hints.js';
import { benchKernel } from './kernel.js';
import { benchObstacles } from './obstacles.js';
import { benchReal } from './real.js';
import { benchReview } from './review.js';
import { benchSearch } from './search.js';
import { benchServe } from './serve.js';
import { benchHintedGames, benchStrength } from './strength.js';
import { benchLab, benchMemory, benchThreads } from './threads.js';

async function benchInBrowser(script: string): Promise<void> {
  const { status } = spawnSync(`pnpm --silent --filter @gemfall/web run ${script}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exitCode = 1;
}

const SECTIONS: Record<string, () => Promise<void>> = {
  real: benchReal,
  kernel: benchKernel,
  obstacles: benchObstacles,
  search: benchSearch,
  threads: benchThreads,
  hints: benchHints,
  review: benchReview,
  strength: benchStrength,
  memory: benchMemory,
  lab: benchLab,
  serve: benchServe,
  web: () => benchInBrowser('bench'),
  studio: () => benchInBrowser('bench:studio'),
  bots: benchBots,
  'hinted-games': benchHintedGames,
};
/** It takes a quarter of an hour, so it runs only when named. */
const BY_DEFAULT = Object.keys(SECTIONS).filter((name) => name !== 'hinted-games');

const names = process.argv.length > 2 ? process.argv.slice(2) : BY_DEFAULT;
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}"; choose from ${Object.keys(SECTIONS).join(', ')}`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of names) {
  console.log(`\n## ${name}`);
  await SECTIONS[name]();
}
