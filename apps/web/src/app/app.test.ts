import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { TINY } from '../testing/levels.js';
import { button, linkTo, pressMore } from '../testing/play.js';

describeInBrowser('every screen', (open) => {
  it.each([
    ['a light phone', { ...PHONE, colorScheme: 'light' }],
    ['a dark desktop', { colorScheme: 'dark' }],
  ])('fits %s, and axe finds nothing serious', async (_, options) => {
    const page = await open('', options);
    const inspect = async (landmark) => {
      await landmark.waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
      expect(await seriousViolations(page)).toEqual([]);
    };
    await inspect(page.getByRole('link', { name: 'Play level 1' }));
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await inspect(page.getByRole('link', { name: 'Play puzzle 1' }));
    await button(page, 'Settings').click();
    await inspect(page.getByRole('dialog'));

    await page.evaluate((hash) => location.assign(hash), linkTo({ ...TINY, stars: [10, 100, 500] }));
    await button(page, 'Hint').click();
    await inspect(page.locator('.hinted'));
    await pressMore(page, 'Solver');
    await button(page, 'Solve').click();
    await inspect(button(page, 'Auto-play'));
    await button(page, 'Auto-play').click();
    await inspect(page.getByRole('dialog'));
  });
});
