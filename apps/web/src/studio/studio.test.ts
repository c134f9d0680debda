import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { button, cell, expectCell, pick } from '../editor/testing/page.js';
import { describeInBrowser, type OpenApp, openTab, PHONE, seriousViolations } from '../testing/browser.js';
import { folderOf, startStudio } from './testing/studio.js';

const PROJECT = `# Our game.
rules: { preset: powerups, blockers: { vase: { place: loose, hitBy: [beside, blast] } } }
defaults: { colors: 5, goals: [{ type: destroy, blocker: vase }] }
targets:
  default: 0.3-0.7
files:
  keys: { grid: board, w: width, h: height, move_count: moves }
  legend: { rand: "?", bo: X, v: vase2 }
  firstRow: bottom
`;
const row = (word: string) => `    ${Array(6).fill(`"${word}"`).join(', ')}`;
const own = (number: number, moves: number) => `{
  "level_number": ${number},
  "w": 6, "h": 6,
  "move_count": ${moves},
  "grid": [
${['v', 'v', 'v', 'rand', 'rand', 'rand'].map(row).join(',\n')}
  ]
}
`;
const PACK = { 'gemfall.yaml': PROJECT, '1.json': own(1, 20), '2.json': own(2, 36), '3.json': own(3, 35) };

const changedLines = (before: string, after: string) =>
  after.split('\n').filter((line, index) => line !== before.split('\n')[index]);
const card = (page: Page, file: string) => page.getByRole('listitem', { name: file, exact: true });
const movesField = (page: Page) => page.getByLabel('Move limit', { exact: true });
const edit = (page: Page, file: string) => page.getByRole('link', { name: `Edit ${file}` }).click();

async function studioOn(open: OpenApp, files: Record<string, string>, flags: string[] = [], options = {}) {
  const folder = folderOf(files);
  const start = async () => {
    const studio = await startStudio(folder.root, '-j', '1', '--games', '40', ...flags);
    onTestFinished(async () => void (await studio.stop()));
    return studio;
  };
  onTestFinished(folder.remove);
  const studio = await start();
  return { ...folder, ...studio, start, page: await open(studio.address, options) };
}

describeInBrowser('the studio', (open) => {
  test("edits and tunes a studio's own files, and only the intended lines differ", async () => {
    const { page, read, root } = await studioOn(open, PACK);
    await page.getByText('All 3 measured').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await edit(page, '1.json');
    await pick(page, 'Crate');
    await cell(page, 'a1').click();
    await button(page, 'Save').click();
    await page.getByText('Saved 1.json.').waitFor();
    expect(changedLines(PACK['1.json'], read('1.json'))).toEqual([row('rand').replace('rand', 'bo')]);

    await button(page, 'Back to the pack').click();
    await page.getByLabel('Select 2.json').check();
    await page.getByLabel('Select 3.json').check();
    await button(page, 'Tune').click();
    await button(page, 'Find the changes').click();
    await expect.poll(() => page.locator('.diff ins').count(), { timeout: 100_000 }).toBe(2);
    const shown = await page.locator('.diff ins').first().textContent();
    expect([read('2.json'), await seriousViolations(page)]).toEqual([PACK['2.json'], []]);
    await page.getByRole('dialog').getByLabel('3.json').uncheck();
    await button(page, 'Accept the ticked changes').dblclick();
    await page.getByText('Saved 2.json.').waitFor();
    expect(changedLines(PACK['2.json'], read('2.json')).map((line) => `+ ${line}`)).toEqual([shown]);
    expect(shown).toContain('move_count');
    expect([read('3.json'), read('gemfall.yaml')]).toEqual([PACK['3.json'], PROJECT]);
    expect(readdirSync(root).filter((name) => !(name in PACK || name === '.gemfall'))).toEqual([]);
  });

  test('reorders by dragging, drags a target, undoes a deletion, duplicates and shows a loss', async () => {
    const { page, read } = await studioOn(open, { ...PACK, '1.json': own(1, 3) });
    await card(page, '3.json').dragTo(card(page, '1.json'), { targetPosition: { x: 20, y: 100 } });
    await expect.poll(() => read('gemfall.yaml')).toMatch(/order:.*3\.json.*1\.json.*2\.json/s);
    const { x, y, width, height } = (await page.getByRole('slider', { name: '2.json' }).boundingBox()) as DOMRect;
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 4, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => read('gemfall.yaml')).toMatch(/2\.json: 0\.5[456]-0\.9[456]/);

    await button(page, 'More on 2.json').click();
    await button(page, 'Delete').click();
    await card(page, '2.json').waitFor({ state: 'detached' });
    await button(page, 'Undo').click();
    await card(page, '2.json').waitFor();
    expect(read('2.json')).toBe(PACK['2.json']);

    await button(page, 'More on 2.json').click();
    await button(page, 'Duplicate').dblclick();
    await card(page, '2-copy.json').waitFor();
    expect(await page.locator('.level-card').count()).toBe(4);

    await button(page, 'More on 1.json').click();
    await button(page, 'Watch a typical loss').click();
    await page.getByRole('heading', { name: 'A typical loss of 1.json' }).waitFor();
  });

  test('shows an outside edit, and loses neither version when both changed', async () => {
    const { page, read, write } = await studioOn(open, PACK);
    await edit(page, '1.json');
    await movesField(page).waitFor();
    write('1.json', own(1, 21));
    await expect.poll(() => movesField(page).inputValue()).toBe('21');

    await movesField(page).fill('22');
    write('1.json', own(1, 23));
    await page.getByText('This file has changed on disk').waitFor();
    await page.reload();
    await expect.poll(() => movesField(page).inputValue()).toBe('22');
    await button(page, 'Save').click();
    await button(page, 'Keep both').click();
    await page.getByText('Saved yours as 1-mine.json').waitFor();
    expect([read('1.json'), read('1-mine.json')]).toEqual([own(1, 23), own(1, 22)]);
  });

  test('saves an edit whose file was renamed meanwhile, and leaves the renamed one alone', async () => {
    const { page, read, root } = await studioOn(open, PACK);
    await edit(page, '1.json');
    await movesField(page).fill('22');
    renameSync(join(root, '1.json'), join(root, '9.json'));
    await page.getByText('deleted or renamed on disk').waitFor();
    await button(page, 'Save').click();
    await button(page, 'Save it under that name').click();
    await page.getByText('Saved 1.json.').waitFor();
    expect([read('1.json'), read('9.json')]).toEqual([own(1, 22), own(1, 20)]);
  });

  test("generates into an empty folder, and judges a level in the editor by the pack's bot and target", async () => {
    const { page, read } = await studioOn(open, { 'gemfall.yaml': 'bot: skill-10\n' });
    await button(page, 'Generate').click();
    await page.getByLabel('How many').fill('1');
    await page.keyboard.press('Enter');
    await button(page, 'Add the ticked levels').click({ timeout: 100_000 });
    await edit(page, 'level.json');
    expect(read('gemfall.yaml')).toContain('level.json: 0.43-0.58');
    expect(await page.getByLabel('Bot').inputValue()).toBe('skill-10');
    await page.getByRole('button', { name: /^Limit \d+ for 5[01]%$/ }).waitFor({ timeout: 100_000 });
  });

  test("says when it has stopped, and keeps both tabs' unsaved edits for the next start", async () => {
    const { page, read, stop, start } = await studioOn(open, PACK);
    await edit(page, '1.json');
    const tab = await openTab(page);
    await movesField(tab).waitFor();
    await movesField(page).fill('7');
    await movesField(tab).fill('8');
    await tab.close();
    await stop();
    await page.getByText('The studio has stopped.').waitFor();
    await button(page, 'Save').click();
    await button(page, 'Download').waitFor();

    await page.goto((await start()).address);
    const unsaved = page.getByRole('link', { name: '1.json', exact: true });
    await unsaved.click();
    await button(page, 'Save').click();
    await expect.poll(() => read('1.json')).toBe(own(1, 7));
    await button(page, 'Back to the pack').click();
    await unsaved.click();
    await expect.poll(() => movesField(page).inputValue()).toBe('8');
    await page.getByText('This file has changed on disk').waitFor();
  });

  test('opens an unsaved edit of version 1', async () => {
    const { page, read, address } = await studioOn(open, {
      'a.yaml': 'moves: 5 # few\nboard: ["????", "????", "????"]\n',
    });
    const news = await fetch(`${address}api/news`, { method: 'POST', body: '{"since":0,"watching":[]}' });
    const name = `gemfall:studio:${(await news.json()).outline.id}:a.yaml//1`;
    const record = readFileSync(new URL('level/fixtures/unsaved-v1.json', import.meta.url), 'utf8');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [name, record]);
    await edit(page, 'a.yaml');
    await button(page, 'Save').click();
    await expect.poll(() => read('a.yaml')).toContain('moves: 9 # few');
  });

  test("uses a plugin and the project's skin, keeps names as text, and fits a phone", async () => {
    const name = '<img src=x onerror=alert(1)>';
    const files = {
      'gemfall.yaml': 'skin: { blockers: { slime: { name: goo } } }',
      'plugin.mjs': `import { COLORS } from '@gemfall/core';\nimport row from './row.mjs';\nexport default { name: 'slime', blockers: { slime: row }, scoring: { blasted: COLORS.length } };`,
      'row.mjs': "export default { symbol: 'Z', place: 'fixed', hitBy: ['beside', 'blast'] };",
      'node_modules/@gemfall/core/package.json': '{"type":"module","main":"index.js"}',
      'node_modules/@gemfall/core/index.js': 'export const COLORS = Array(8);',
      'a.json': JSON.stringify({
        name,
        moves: 9,
        board: ['Z????', '?????', '?????'],
        goals: [{ type: 'break', blocker: 'slime' }],
      }),
      'b.json': JSON.stringify({ board: [name] }),
    };
    const { page } = await studioOn(open, files, ['--plugin', 'plugin.mjs'], PHONE);
    await card(page, 'a.json').getByText(name).waitFor();
    await card(page, 'b.json').getByText('Cannot be read').waitFor();
    expect(await page.evaluate(() => [document.images.length, document.documentElement.scrollWidth])).toEqual([0, 360]);
    await edit(page, 'a.json');
    await expectCell(page, 'a1, goo');
    await button(page, 'Play').click();
    await button(page, 'Hint').click();
    await page.locator('.gemfall-hint').waitFor();
  });
});
