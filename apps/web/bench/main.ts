// Measures the built app in a real Chromium, and exits with 1 if it misses a target.
import type { Page } from 'playwright-core';
import { findPlayersBrowser, launchBrowser } from '../src/testing/find-browser.js';
import { BUSY } from '../src/testing/levels.js';
import { linkTo } from '../src/testing/play.js';
import { serveBuild } from '../src/testing/serve.js';
import { measureCancels } from './cancel-latency.js';
import { measureFirstLoad } from './first-load.js';
import { measureHints } from './hint-latency.js';
import { measureTasks } from './long-tasks.js';
import { followPuzzleHints } from './puzzle-hints.js';
import { report } from './report.js';

const browserPath = findPlayersBrowser();
if (!browserPath) process.exit(1);
const [browser, server] = await Promise.all([launchBrowser(browserPath), serveBuild()]);

async function inFreshPage<Result>(measure: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(server.url + linkTo(BUSY));
  const result = await measure(page);
  await page.close();
  return result;
}

try {
  console.log(`Web game, Chromium ${browser.version()}, no GPU, 1280x800, a 9x9 level with every kind of cell`);
  const { firstLoad, wholeApp } = await measureFirstLoad(browser, server.url);
  report('Gzipped script to play and take a hint, workers included', firstLoad, 'kB', 320);
  report('  with the editor, cached afterwards', wholeApp, 'kB');

  const latencies = await inFreshPage(measureHints);
  const sorted = latencies.toSorted((a, b) => a - b);
  report(`Click to hint on screen, slowest of ${sorted.length}`, Math.max(...sorted), 'ms', 150);
  report('  median', sorted[sorted.length >> 1], 'ms');
  report('  first', latencies[0], 'ms');

  const puzzles = await followPuzzleHints(browser, server.url);
  const missed = puzzles.filter(({ isAtPar }) => !isAtPar).map(({ name }) => name);
  report(`Of ${puzzles.length} puzzles, not won at par by hints slowed 4 times`, missed.length, '  ', 0);
  for (const name of missed) console.log(`  ${name}`);

  const { longest, longestBusy, moves } = await inFreshPage((page) => measureTasks(browser, page));
  report(`Longest main-thread task in a 10 s solve, playing ${moves} moves`, longest, 'ms', 50);
  report('  most processor time in one task', longestBusy, 'ms');

  for (const [job, times] of await measureCancels(browser)) {
    report(`Abort to worker stopped, ${job}, slowest of ${times.length}`, Math.max(...times), 'ms', 20);
    report('  median', times.toSorted((a, b) => a - b)[times.length >> 1], 'ms');
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
