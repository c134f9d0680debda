import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../testing/browser.js';
import { BUSY } from '../testing/levels.js';
import { button, linkTo, pressMore, status } from '../testing/play.js';

/** Its second press lands on what the first one brought up. */
async function doubleTap(page, first, second) {
  await first.click();
  await second.waitFor();
  const { x, y, width, height } = await second.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

describeInBrowser('a double tap', (open) => {
  it('on a level does not press Start on its goal card', async () => {
    const page = await open('', PHONE);
    const start = button(page, 'Start');
    await doubleTap(page, page.getByRole('link', { name: 'Play level 1' }), start);
    expect(await start.isVisible()).toBe(true);
    await start.click();
    await start.waitFor({ state: 'detached' });
  });

  it('on Solve does not cancel the search', async () => {
    const page = await open(linkTo(BUSY));
    await pressMore(page, 'Solver');
    await page.getByLabel('Time', { exact: true }).selectOption('2 s');
    await doubleTap(page, button(page, 'Solve'), button(page, 'Cancel'));
    await button(page, 'Solve').waitFor();
    expect(await status(page, 'Verdict').textContent()).not.toContain('cancelled');
  });
});
