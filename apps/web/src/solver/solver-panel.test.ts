import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { BUSY } from '../testing/levels.js';
import { atRest, button, cellsShown, drag, linkTo, pressMore, status } from '../testing/play.js';

describeInBrowser('the solver panel', (open) => {
  it('charts a long search live, lets hints and play go on, and stops on Cancel', async () => {
    const page = await open(linkTo(BUSY));
    const verdict = () => status(page, 'Verdict').textContent();
    const chart = () => page.locator('path.nodes').getAttribute('d');
    await pressMore(page, 'Solver');
    await page.getByLabel('Algorithm').selectOption('IDA*');
    await page.getByLabel('Time', { exact: true }).selectOption('2 min');
    await button(page, 'Solve').click();
    await expect.poll(async () => (await chart()).split('L').length).toBeGreaterThan(3);

    await button(page, 'Hint').click();
    await drag(page, await page.locator('.hinted strong').textContent());
    await atRest(page);
    await button(page, 'Cancel').click();
    await expect.poll(verdict).toBe('The board has changed since this search began.');
    await button(page, 'Go back to that position').click();
    await expect.poll(verdict).toMatch(/^No answer found Not provedYou cancelled the search\..* used the level’s seed/);
  });

  it('charts the best score in Endless, keeps the score in sight sideways, and stops auto-play on Undo', async () => {
    const page = await open('#/endless', { viewport: { width: 640, height: 340 } }, (blank) => blank.clock.install());
    await pressMore(page, 'Solver');
    await page.getByLabel('Time', { exact: true }).selectOption('2 s');
    await button(page, 'Solve').click();
    await button(page, 'Step forward').click();
    expect(await page.locator('div.bestScore').textContent()).toMatch(/^Best score\d/);
    expect(await page.getByRole('region', { name: 'Progress' }).isVisible()).toBe(true);
    await atRest(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    await button(page, 'Auto-play').click();
    await page.keyboard.press('u');
    await page.clock.runFor(2000);
    await button(page, 'Auto-play').waitFor();
    expect(await page.locator('.moves').textContent()).toBe('0 played');
  });

  it('proves a puzzle, steps through the solution and auto-plays it, for no stars', async () => {
    const page = await open('#/puzzle/warm-up');
    await button(page, 'Start').click();
    await pressMore(page, 'Solver');
    const opening = await cellsShown(page);
    await button(page, 'Solve').click();
    await expect.poll(() => status(page, 'Verdict').textContent()).toMatch(/^Wins in \d moves ProvedNo shorter win/);

    await button(page, 'Step forward').click();
    await expect.poll(() => cellsShown(page)).not.toEqual(opening);
    await button(page, 'Step back').click();
    await expect.poll(() => cellsShown(page)).toEqual(opening);
    await button(page, 'Auto-play').click();
    await page.getByRole('dialog', { name: 'Level complete!' }).getByRole('button', { name: 'Puzzles' }).click();
    await page.getByRole('link', { name: /Warm-up.*0 of 3 stars/ }).waitFor();
  });
});
