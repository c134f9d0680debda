import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../testing/browser.js';
import { BUSY } from '../testing/levels.js';
import { linkTo } from '../testing/play.js';

const GOALS = ['red', 'green', 'blue', 'yellow'].map((color) => ({ type: 'collect', color, count: 120 }));

describeInBrowser('the HUD', (open) => {
  it('is no taller for four goals than for one on a phone, and keeps them in a row in a low window', async () => {
    const page = await open('', PHONE);
    const goals = page.locator('.hud .goal');
    const heightWith = async (count) => {
      const level = { ...BUSY, moves: 25, stars: [1000, 2000, 3000], goals: GOALS.slice(0, count) };
      await page.evaluate((hash) => location.assign(hash), linkTo(level));
      await goals.nth(count - 1).waitFor();
      return (await page.getByRole('region', { name: 'Progress' }).boundingBox()).height;
    };
    const withOne = await heightWith(1);
    expect(await heightWith(4)).toBeLessThanOrEqual(withOne);

    await page.setViewportSize({ width: 1366, height: 650 });
    const tops = await goals.evaluateAll((items) => items.map((item) => item.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
  });
});
