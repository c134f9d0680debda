import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser, openTab, PHONE, seriousViolations } from '../testing/browser.js';
import { button, status } from '../testing/play.js';
import { fillStorage, holding } from '../testing/storage.js';
import fixture from './draft/fixtures/drafts-v1.json';

const field = (page, name) => page.getByLabel(name, { exact: true });
const expectName = (page, name) => expect.poll(() => field(page, 'Name').inputValue()).toBe(name);
const listed = (page) => page.locator('.drafts strong').allTextContents();

async function expectUnchanged(page) {
  const { data } = JSON.parse(await page.evaluate(() => localStorage['gemfall:draft:3']));
  expect({ seed: 0, ...data }).toEqual({ seed: 0, ...fixture['gemfall:draft:3'].data });
}

async function paste(page, text) {
  await button(page, 'Import').click();
  await page.getByLabel('Or paste').fill(text);
  await button(page, 'Open pasted text').click();
}

describeInBrowser('drafts', (open) => {
  test('two tabs stay on their own drafts, and a list left open follows the other tab', async () => {
    const first = await open('#/editor');
    const second = await openTab(first);
    await paste(second, 'name: Imported\nboard: ["???"]');
    await field(first, 'Name').fill('Mine');
    await button(first, 'Undo').click();
    await button(first, 'Redo').click();
    await Promise.all([first.reload(), second.reload()]);
    await expectName(first, 'Mine');
    await expectName(second, 'Imported');

    await button(first, 'Drafts').click();
    await field(second, 'Name').fill('Renamed');
    await expect.poll(() => listed(first)).toEqual(['Mine', 'Renamed']);
    await first.getByRole('button', { name: /^Renamed/ }).click();
    await field(first, 'Name').fill('Shared');
    await expectName(second, 'Shared');
  });

  test('a refused value leaves none of its keystrokes behind', async () => {
    const page = await open('#/editor', {}, holding(fixture));
    const refuse = async (name, text, message) => {
      await field(page, name).selectText();
      await field(page, name).pressSequentially(text);
      await page.getByRole('alert').getByText(message).waitFor();
      expect(await field(page, name).inputValue()).toBe(text);
    };
    await refuse('Star scores', '1000 3000 500', 'lowest first');
    await refuse('Move limit', '1,000', 'digits only');
    await page.getByRole('radio', { name: 'Refill' }).check();
    await refuse('Weight of red', '0,5', 'Use a point');
    await expectUnchanged(page);
    expect(await button(page, 'Undo').getAttribute('aria-disabled')).toBe('true');
  });

  test('one that the first release could not read back is mended by hand', async () => {
    const data = { ...fixture['gemfall:draft:3'].data, stars: [1000, 3000, 500] };
    const page = await open('#/editor', PHONE, holding({ ...fixture, 'gemfall:draft:3': { version: 1, data } }));
    await page.getByText('“Half finished” needs mending').waitFor();
    await button(page, 'Drafts').click();
    expect(await seriousViolations(page)).toEqual([]);
    await page.getByRole('button', { name: /^Half finished/ }).click();
    await button(page, 'Open mended draft').click();
    await page.getByRole('dialog').getByRole('alert').getByText('stars').waitFor();
    const text = page.getByLabel('as a level file');
    await text.fill((await text.inputValue()).replace('500', '5000'));
    await button(page, 'Open mended draft').click();
    await page.reload();
    expect(await field(page, 'Star scores').inputValue()).toBe('1000 3000 5000');
    await button(page, 'Drafts').click();
    expect(await listed(page)).toEqual(['Half finished', 'Plain one']);
  });

  test('an import tells of what it skipped, and of an opening that is not the drawn board', async () => {
    const page = await open('#/editor');
    await paste(page, 'Target score 3000\nR G B Y\nB Y R G\nR G B Y\nB Y R G');
    await page.getByRole('dialog', { name: 'Check the import' }).getByText('Target score 3000').waitFor();
    await button(page, 'Go to the draft').click();
    await page.getByRole('region', { name: 'Findings' }).getByText('shuffled').first().waitFor();
  });

  test('with storage full an import says that it is not saved, and is saved once room is made', async () => {
    const page = await open('#/editor', {}, holding(fixture));
    await fillStorage(page);
    await paste(page, 'name: Late\nboard: ["???"]');
    await page.getByText('“Late” is not saved').waitFor();
    await page.getByText('This draft is not saved').waitFor();
    await button(page, 'Drafts').click();
    await button(page, 'Delete Half finished').click();
    await page.getByText('This draft is not saved').waitFor({ state: 'detached' });
    await page.reload();
    await expectName(page, 'Late');
  });

  test('on a phone, Bring back leaves the toolbar free and works once, and a pinch paints nothing', async () => {
    const page = await open('#/editor', PHONE, holding(fixture));
    for (const name of ['Plain one', 'Half finished']) {
      await button(page, 'Drafts').click();
      await button(page, `Delete ${name}`).click();
    }
    const toolbar = await page.locator('.editor-actions').boundingBox();
    expect((await page.locator('.toast-place').boundingBox()).y).toBeGreaterThan(toolbar.y + toolbar.height);
    await button(page, 'Bring back').last().dblclick();
    await expectName(page, 'Half finished');
    expect(await page.locator('.toast p').allTextContents()).toEqual(['Deleted “Plain one”.']);

    const { x, y } = await page.locator('[data-cell=b2]').boundingBox();
    const fingers = (gap) => [0, 1].map((id) => ({ id, x: x + 20 + (id ? gap : 0), y: y + 20 }));
    const touch = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', fingers(0).slice(0, 1));
    await page.getByLabel('b2, red gem').waitFor();
    await send('touchStart', fingers(40));
    await send('touchMove', fingers(120));
    await send('touchEnd', []);
    await page.getByLabel('b2, crate').waitFor();
    await expectUnchanged(page);
  });

  test('the browser is asked to keep them, and a backup brings them to another browser', async () => {
    const page = await open('#/editor', {}, (blank) =>
      blank.addInitScript(() => {
        navigator.storage.persist = async () => Object.assign(window, { wasAsked: true });
      }),
    );
    await field(page, 'Name').fill('Travelling');
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
    await button(page, 'Drafts').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Back up').click()]);

    const other = await open();
    await button(other, 'Settings').click();
    const [chooser] = await Promise.all([other.waitForEvent('filechooser'), button(other, 'Restore').click()]);
    // Some editors add a byte order mark on saving.
    const buffer = Buffer.from(`\uFEFF${readFileSync(await download.path(), 'utf8')}`);
    await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await expect.poll(() => status(other, 'Backup').textContent()).toMatch(/^Restored 1 draft, 0 results/);
    await other.keyboard.press('Escape');
    await other.getByRole('link', { name: 'Editor' }).click();
    await expectName(other, 'Travelling');
  });
});
