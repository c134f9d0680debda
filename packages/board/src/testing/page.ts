import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { findBrowser, launchBrowser } from '../../../../apps/web/src/testing/find-browser.js';

const BUILD = fileURLToPath(new URL('../../dist/gemfall.js', import.meta.url));
const PAGE =
  '<!doctype html><body style="margin: 0"><div id="one" style="width: 360px"></div><div id="two" style="width: 200px"></div>';

/**
 * A suite with a real Chromium. `open` mounts a level in `#one`, and leaves `Gemfall`, `game` and `board` on the
 * window. The page is never fetched: the browser is handed it. An uncaught error fails the test.
 */
export function describeBoard(name: string, suite: (open) => void): void {
  const browserPath = findBrowser();
  describe.skipIf(!browserPath)(name, () => {
    let browser: Awaited<ReturnType<typeof launchBrowser>>;
    const errors: Error[] = [];
    beforeAll(async () => {
      browser = await launchBrowser(browserPath as string);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => browser.close());

    suite(async (level: object, options: object = { reducedMotion: true }) => {
      const page = await browser.newPage({ viewport: { width: 600, height: 800 }, hasTouch: true });
      page.on('pageerror', (error) => errors.push(error));
      await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: PAGE }));
      await page.route('**/gemfall.js', (route) => route.fulfill({ path: BUILD }));
      await page.goto('http://127.0.0.1/');
      await page.evaluate(`(async () => {
        window.Gemfall = await import('./gemfall.js');
        window.game = Gemfall.createGame(Gemfall.parseLevel(${JSON.stringify(level)}));
        window.board = Gemfall.mountBoard(one, game, ${JSON.stringify(options)});
      })()`);
      return page;
    });
  });
}

export const cell = (page, name: string) => page.locator(`#one [role=gridcell][aria-label^="${name} "]`);
export const atRest = (page) => page.locator('#one [aria-busy=false]').waitFor();
export const movesOf = (page) => page.evaluate('game.state.moves');
export const heard = (page) => page.locator('#one [role=status]').textContent();
