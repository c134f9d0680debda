import { createGame, makeLevel, parseLevel } from '@gemfall/core';
import { readLevel } from '@gemfall/core/files';
import { analyze, solve } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { ornateLevel } from './testing/ornate-level.js';
import {
  button,
  cell,
  centreOf,
  drag,
  expectCell,
  exportFile,
  importFile,
  pick,
  solveFile,
  textOf,
} from './testing/page.js';

describeInBrowser('the editor', (open) => {
  test('a level is drawn, measured and exported, and the command line solves that file', async () => {
    const page = await open('#/editor');
    await page.getByLabel('Name').fill('Jelly bridge');
    await page.getByLabel('Move limit', { exact: true }).fill('6');
    await button(page, 'Fewer rows').click();
    await page.getByLabel('Mirror').check();
    await pick(page, 'Hole');
    await cell(page, 'a1').click();
    await pick(page, 'Jelly');
    await drag(page, 'b5', 'd5');
    await pick(page, 'Goals');
    await page.getByRole('combobox', { name: 'Goal 1' }).selectOption('jelly');

    const { path, level } = await exportFile(page);
    expect(path).toMatch(/jelly-bridge\.json$/);
    expect(makeLevel(level)).toMatchObject({
      moves: 6,
      board: ['_ ? ? ? ? ? ? _', ...Array(6).fill('? ? ? ? ? ? ? ?')],
      jelly: Array(7).fill('00000000').with(4, '01111110'),
      goals: [{ type: 'jelly' }],
    });
    const { winRate } = await analyze(level, { bot: 'greedy', games: 200 });
    await expect
      .poll(textOf(page, 'Difficulty'))
      .toMatch(new RegExp(`Win rate\\s+${Math.round(100 * winRate)}%[^]*200 games`));

    expect(createGame(level, { moves: await solveFile(path) }).state.status).toBe('won');
  });

  test('the keyboard paints, errors are marked, and a draft with one survives a reload', async () => {
    const page = await open('#/editor');
    await cell(page, 'b1').focus();
    for (const key of ['s', 'ArrowLeft', 'x', 'ArrowDown', 'Space', 'Shift+ArrowRight', 'Shift+ArrowRight'])
      await page.keyboard.press(key);
    await expectCell(page, 'c2, red gem, error');
    await page.keyboard.press('Control+z');
    await expectCell(page, 'c2, random gem');
    await page.keyboard.press('Control+y');

    await page.reload();
    await expectCell(page, 'a1, crate');
    await expectCell(page, 'b1, stone');
    await expectCell(page, 'b2, red gem, error');
    await expect.poll(textOf(page, 'Findings')).toContain('a run is drawn at a2 b2 c2');
    await button(page, 'Play').click();
    await page.getByText('Fix the marked cells first').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('on a phone, a finger paints a stroke that is undone as one, and the level is played at once', async () => {
    const page = await open('#/editor', { ...PHONE, colorScheme: 'dark' });
    await page.getByRole('radio', { name: 'Crate' }).tap();
    await page.evaluate(() => scrollTo(0, 0));
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centreOf(page, 'b8')] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await centreOf(page, 'b6')] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await centreOf(page, 'b5')] });
    // A finger that lifts in motion starts a fling, which would swallow the next tap.
    await page.waitForTimeout(150);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectCell(page, 'b5, crate');
    await expectCell(page, 'b7, crate');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await button(page, 'Play').click();
    await page.getByLabel(/^b7\W+crate/).waitFor();
    await button(page, 'Back to the editor').click();
    await button(page, 'Undo').click();
    await expectCell(page, 'b8, random gem');
    await pick(page, 'Refill');
    expect(await seriousViolations(page)).toEqual([]);
  });

  test('a bad file is explained, and a good one loses nothing through an edit, a reload, export and a link', async () => {
    const page = await open('#/editor', { permissions: ['clipboard-read', 'clipboard-write'] });
    await importFile(page, 'typo.yaml', 'movs: 3\nboard: ["???"]');
    await expect.poll(() => page.getByRole('dialog').innerText()).toMatch(/typo\.yaml: .*did you mean "moves"/);
    expect(await seriousViolations(page)).toEqual([]);

    await importFile(page, 'ornate.json', JSON.stringify(ornateLevel));
    await pick(page, 'Spark');
    await cell(page, 'e5').click();
    await page.reload();
    const expected = parseLevel({ ...ornateLevel, board: ornateLevel.board.with(4, '? ? ? ? ?^') });
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toContain(ornateLevel.name);
    expect((await exportFile(page, 'YAML')).level).toEqual(expected);

    await button(page, 'Export').click();
    await button(page, 'Copy link').click();
    await page.getByText('Link copied').waitFor();
    expect(readLevel(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(expected);
  });

  test('a generated puzzle becomes a new draft, and its par is found again', async () => {
    const page = await open('#/editor');
    await page.getByLabel('Name').fill('Earlier work');
    await button(page, 'Generate').click();
    await pick(page, 'Puzzle');
    await button(page, 'Fewer moves to win').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Generate' }).click();
    await button(page, 'Keep as draft').click();
    await page.getByLabel('Par', { exact: true }).fill('');
    await button(page, 'Find par').click();
    await expect.poll(() => page.getByLabel('Par', { exact: true }).inputValue()).toBe('3');
    const { level } = await exportFile(page);
    expect(await solve(level)).toMatchObject({ optimal: true, lowerBound: 3 });

    await button(page, 'Drafts').click();
    await page.getByRole('button', { name: /^Earlier work/ }).click();
    await expect.poll(() => page.getByLabel('Name').inputValue()).toBe('Earlier work');
  });

  test('the countdown brush keeps no part of a refused number, and Play works after Back', async () => {
    const page = await open('#/editor');
    await pick(page, 'Countdown');
    await page.getByLabel('Moves on it').selectText();
    await page.keyboard.type('150');
    await cell(page, 'h8').click();
    await expectCell(page, 'h8, random countdown at 9');

    await button(page, 'Play').click();
    await button(page, 'Back to the editor').click();
    await pick(page, 'Red gem');
    await drag(page, 'a1', 'c1');
    await page.goBack();
    await page.waitForURL(/#\/editor$/);
    await button(page, 'Undo').click();
    await button(page, 'Play').click();
    await page.getByText('Trial game').waitFor();
  });

  test('a level with a seed is measured on its own deal', async () => {
    const page = await open('#/editor');
    const level = {
      seed: 5,
      moves: 4,
      colors: 5,
      board: Array(5).fill('?????'),
      goals: [{ type: 'collect', color: 'red', count: 6 }],
    };
    const rateOf = async (more) =>
      Math.round(100 * (await analyze(parseLevel({ ...level, ...more }), { bot: 'greedy', games: 200 })).winRate);
    const [own, afresh] = [await rateOf({}), await rateOf({ reseed: true })];
    expect(Math.abs(own - afresh)).toBeGreaterThan(10);
    await importFile(page, 'seeded.json', JSON.stringify(level));
    await expect.poll(textOf(page, 'Difficulty')).toMatch(new RegExp(`Win rate\\s+${own}%[^]*own deal, seed 5`));
    await page.getByLabel('New seed for each attempt').check();
    await expect.poll(textOf(page, 'Difficulty')).toMatch(new RegExp(`Win rate\\s+${afresh}%[^]*200 games`));
  });

  test('a field refuses a bad value, says why, and leaves the level as it was', async () => {
    const page = await open('#/editor');
    await page.getByLabel('Move limit', { exact: true }).fill('2.5');
    await page.getByText('Enter a whole number').waitFor();
    await pick(page, 'Refill');
    await page.getByLabel('Drop queued pieces first').check();
    await page.getByLabel('Column b').pressSequentially('r g+ q');
    await page.getByText('piece 3, "q", is not a gem').waitFor();
    await pick(page, 'Rules');
    await page.getByLabel('Swaps need not match').check();
    const { level } = await exportFile(page, 'Text');
    expect([level.moves, level.refill.queues[1], level.rules.freeSwaps]).toEqual([20, [], true]);
  });
});
