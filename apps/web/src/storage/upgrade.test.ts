// The fixture is the storage of a browser that played the last release before journals, and the boards that it showed.
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { button, cellsShown } from '../testing/play.js';
import { holding } from '../testing/storage.js';
import { boards, link, records } from './fixtures/profile-before-journals.json';

describeInBrowser('an upgrade', (open) => {
  it('keeps stars, boosters, games in hand and drafts, each with its deal', async () => {
    const page = await open('', {}, holding(records));
    const board = async () => (await cellsShown(page)).map((label) => label.replace(/^\w+ /, '')).join('; ');
    const shows = (name: string) => expect.poll(board).toBe(boards[name]);
    const go = (hash: string) => page.evaluate((to) => location.assign(to), hash);

    expect(await page.locator('.tally').textContent()).toMatch(/^ 21 \//);
    await page.getByRole('link', { name: 'Continue level 43' }).click();
    await shows('journey');
    for (const stock of ['Hammer, 1 left', 'Free swap, 2 left', 'Shuffle, 1 left']) await button(page, stock).waitFor();

    await go('#/level/two-baskets');
    await shows('restarted');
    await button(page, 'Start').click();
    await button(page, 'Undo').click();
    await shows('brokenOff');
    await go('#/endless');
    await shows('endless');
    await go('#/puzzle/castle');
    await shows('puzzle');
    await go(link);
    await shows('journey');
    await button(page, 'Resume').click();
    await shows('ownFromLink');

    await go('#/editor');
    await button(page, 'Play').click();
    await shows('Unseeded');
    await page.goBack();
    await button(page, 'Drafts').click();
    await page.getByRole('button', { name: /^Seeded/ }).click();
    await button(page, 'Play').click();
    await shows('Seeded');
  });
});
