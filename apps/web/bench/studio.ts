// Times the studio's first screen on a small and a large pack, and exits with 1 if it misses a target.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderOf, startStudio } from '../src/studio/testing/studio.js';
import { findPlayersBrowser, launchBrowser } from '../src/testing/find-browser.js';
import { report } from './report.js';

const CAMPAIGN = new URL('../../../levels/campaign/', import.meta.url);
const RUNS = 3;

const browserPath = findPlayersBrowser();
if (!browserPath) process.exit(1);
const browser = await launchBrowser(browserPath);
const levels = readdirSync(CAMPAIGN).map((name) => JSON.parse(readFileSync(new URL(name, CAMPAIGN), 'utf8')));
const megabytesOf = (pid: number): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

/** From starting the command, with no cache, until every card on the page has its picture. */
async function measure(count: number, toTheEnd: boolean): Promise<{ firstMs: number; allMs: number; peak: number }> {
  // Each has a seed of its own, so that none is answered from another's figure.
  const textOf = (index: number): string => JSON.stringify({ ...levels[index % levels.length], seed: index });
  const folder = folderOf(Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at + 1}.json`, textOf(at)])));
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const start = performance.now();
  const studio = await startStudio(folder.root);
  try {
    await page.goto(studio.address);
    await page.locator('.level-grid:has(.drawing):not(:has(.picture:empty))').waitFor();
    const firstMs = performance.now() - start;
    let peak = megabytesOf(studio.pid);
    for (; toTheEnd && !(await page.getByText(`All ${count} measured`).isVisible()); await sleep(250))
      peak = Math.max(peak, megabytesOf(studio.pid));
    return { firstMs, allMs: performance.now() - start, peak };
  } finally {
    await Promise.all([page.close(), studio.stop()]);
    folder.remove();
  }
}

try {
  const times: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [side, count] of [200, 2000].entries()) times[side].push((await measure(count, false)).firstMs);
  const [small, large] = times.map((each) => each.sort((a, b) => a - b)[RUNS >> 1]);
  report('First screen of 200 levels, median', small, 'ms');
  report('First screen of 2,000 levels', large, 'ms');
  report('  times that of 200', large / small, '  ', 2);
  const { allMs, peak } = await measure(2000, true);
  report('All 2,000 measured', allMs / 1000, 's ');
  report("  the studio's peak resident memory meanwhile", peak, 'MB', 500);
} finally {
  await browser.close();
}
