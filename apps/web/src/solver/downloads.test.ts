import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, drag, linkTo, pressMore } from '../testing/play.js';

describeInBrowser('downloads', (open) => {
  it('hold only the binary that each board needs, and the hint worker has compiled it before the first hint', async () => {
    const binaries = [];
    const page = await open(linkTo(TINY), {}, async (blank) =>
      blank.context().on('response', (response) => response.url().endsWith('.wasm') && binaries.push(response)),
    );
    await expect.poll(() => binaries.length).toBe(1);
    await page.workers()[0].evaluate(() => {
      const { Instance } = WebAssembly;
      WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, [module, imports]) => (globalThis.started = new Instance(module, imports)),
      });
    });
    await button(page, 'Hint').click();
    await page.locator('.gemfall-hint').waitFor();
    expect(await page.workers()[0].evaluate(() => 'started' in globalThis)).toBe(false);

    await page.evaluate((hash) => location.assign(hash), linkTo(BUSY));
    await expect.poll(() => page.workers()[0].evaluate(() => 'started' in globalThis)).toBe(true);
    expect(new Set(binaries.map((response) => response.url())).size).toBe(2);
    expect(binaries).toHaveLength(2);
  });

  it.each([
    ['is cut off', (route) => route.abort()],
    ['gives a page instead', (route) => route.fulfill({ contentType: 'text/html', body: '<p>Not here' })],
  ])("are not needed for a hint, where the binary's %s", async (_, answer) => {
    let asked = 0;
    const page = await open(linkTo(TINY), {}, (blank) =>
      blank.context().route('**/*.wasm', (route) => ++asked && answer(route)),
    );
    await button(page, 'Hint').click();
    await page.locator('.gemfall-hint').waitFor();
    expect(asked).toBe(1);
  });

  it("leave the game playable where the solver's panel cannot be had", async () => {
    const page = await open(linkTo(TINY), {}, (blank) => blank.route('**/solver-panel-*', (route) => route.abort()));
    await pressMore(page, 'Solver');
    await page.getByText('Part of Gemfall could not be loaded').waitFor();
    for (const move of WINNING_MOVES) {
      await atRest(page);
      await drag(page, move);
    }
    await page.getByRole('dialog').waitFor();
  });
});
