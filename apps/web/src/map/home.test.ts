import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../testing/browser.js';
import { holding } from '../testing/storage.js';

const countOf = (pack: string) => readdirSync(new URL(`../../../../levels/${pack}`, import.meta.url)).length;

describeInBrowser('the level map', (open) => {
  it('opens at the level after the furthest win', async () => {
    const won = { version: 1, data: { stars: 2, score: 900 } };
    const page = await open('', PHONE, holding({ 'gemfall:result:level/hourglass': won }));
    const { y } = await page.getByRole('link', { name: /Windfall/ }).boundingBox();
    expect(y).toBeGreaterThan(100);
    expect(y).toBeLessThan(500);
  });

  it('lists every bundled level and puzzle, opens one, and comes back to it', async () => {
    const page = await open();
    await expect.poll(() => page.locator('.stop').count()).toBe(countOf('campaign'));
    await page.getByRole('button', { name: 'Go to Tinker Town' }).click();
    const { y } = await page.locator('.stop:focus', { hasText: '67' }).boundingBox();
    expect(Math.abs(y - 360)).toBeLessThan(100);
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect.poll(() => page.getByRole('link', { name: /Par \d/ }).count()).toBe(countOf('puzzles'));
    await page.getByRole('link', { name: 'Play puzzle 1' }).click();
    await page.getByRole('grid').waitFor();
    expect(await page.title()).toBe('Warm-up · Gemfall');
    await page.goBack();
    await expect.poll(() => page.evaluate(() => document.activeElement.hash)).toBe('#/puzzle/warm-up');
  });
});
