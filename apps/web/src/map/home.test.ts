import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';

const countOf = (pack: string) => readdirSync(new URL(`../../../../levels/${pack}`, import.meta.url)).length;

describeInBrowser('the level map', (open) => {
  it('lists every bundled level and puzzle, opens one, and comes back to it', async () => {
    const page = await open();
    await expect.poll(() => page.locator('.stop').count()).toBe(countOf('campaign'));
    await page.getByRole('link', { name: 'Puzzles' }).click();
    await expect.poll(() => page.getByRole('link', { name: /Par \d/ }).count()).toBe(countOf('puzzles'));
    await page.getByRole('link', { name: 'Play puzzle 1' }).click();
    await page.getByRole('grid').waitFor();
    expect(await page.title()).toBe('Warm-up · Gemfall');
    await page.goBack();
    await expect.poll(() => page.evaluate(() => document.activeElement.hash)).toBe('#/puzzle/warm-up');
  });
});
