import { readdirSync, readFileSync } from 'node:fs';
import { createGame, parseLevel } from '@gemfall/core';
import type { Browser } from 'playwright-core';
import { atRest, button, drag, linkTo, status } from '../src/testing/play.js';

const FOLDER = new URL('../../../levels/puzzles/', import.meta.url);
const SLOWDOWN = 4;

interface Followed {
  readonly name: string;
  readonly isAtPar: boolean;
}

/** Chromium's throttle spares workers, so a worker's clock runs fast instead: it gets as little done before a deadline. */
const FAST_CLOCK = `{ const now = performance.now.bind(performance); performance.now = () => ${SLOWDOWN} * now(); }\n`;

/** Plays every puzzle by the game's hints alone, each with a new worker, on a slow device. */
export async function followPuzzleHints(browser: Browser, url: string): Promise<Followed[]> {
  const results: Followed[] = [];
  for (const name of readdirSync(FOLDER)) {
    const file = JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'));
    const game = createGame(parseLevel(file));
    const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
    let isSlowed = false;
    await page.context().route(/hint-worker-/, async (route) => {
      const response = await route.fetch();
      isSlowed = true;
      await route.fulfill({ response, body: FAST_CLOCK + (await response.text()) });
    });
    await page.goto(url + linkTo(file));
    while (game.state.status === 'playing') {
      await atRest(page);
      await button(page, 'Hint').click();
      const advice = status(page, 'Advice').locator('.hinted strong, .hopeless');
      const move = (await advice.textContent()) ?? '';
      if (!game.state.legalMoves.includes(move)) break;
      await drag(page, game.play(move).move);
      await advice.waitFor({ state: 'detached' });
    }
    await page.close();
    if (!isSlowed) throw new Error("the hint worker's script was not slowed");
    const isAtPar = game.state.status === 'won' && game.state.moves.length === game.level.par;
    results.push({ name, isAtPar });
  }
  return results;
}
