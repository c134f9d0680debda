import { createGame, parseLevel } from '@gemfall/core';
import type { Page } from 'playwright-core';
import { BUSY } from '../src/testing/levels.js';
import { atRest, button, drag } from '../src/testing/play.js';

const HINTS = 20;
/** A player looks at the board before asking. */
const LOOK_MS = 1000;

/** Runs in the page: the time from the next click until the frame that shows its hint has been drawn. */
function timeNextHint(): void {
  window.hintLatency = new Promise((resolve) => {
    addEventListener(
      'click',
      ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector('.gemfall-hint')) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(document.body, { childList: true, subtree: true });
      },
      { once: true, capture: true },
    );
  });
}

/** Milliseconds for the first hint in each of a run of positions, starting with a worker that has never given one. */
export async function measureHints(page: Page): Promise<number[]> {
  const game = createGame(parseLevel(BUSY));
  const latencies: number[] = [];
  for (let turn = 0; turn < HINTS; turn++) {
    await atRest(page);
    await page.waitForTimeout(LOOK_MS);
    await page.evaluate(timeNextHint);
    await button(page, 'Hint').click();
    latencies.push(await page.evaluate(() => window.hintLatency));
    await drag(page, game.play(game.state.legalMoves[0]).move);
  }
  return latencies;
}
