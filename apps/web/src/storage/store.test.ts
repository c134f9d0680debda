import { readFileSync } from 'node:fs';
import { createGame, loadGame, parseLevel } from '@gemfall/core';
import { solve } from '@gemfall/solver';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { atRest, button, cellsOf, cellsShown, drag } from '../testing/play.js';
import { asText, fillStorage, holding } from '../testing/storage.js';

const readJson = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const PINNED = readJson('./fixtures/version-1.json');

const puzzle = parseLevel(readJson('../../../../levels/puzzles/01-warm-up.json'));
const { moves: solution } = await solve(puzzle);

async function play(page, moves) {
  for (const move of moves) {
    await drag(page, move);
    await atRest(page);
  }
}

describeInBrowser('storage', (open) => {
  it('keeps the game in hand, its undo history and won stars over a reload', async () => {
    const page = await open('#/puzzle/warm-up');
    await button(page, 'Start').click();
    await play(page, solution.slice(0, 1));
    await page.reload();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(createGame(puzzle, { moves: solution.slice(0, 1) })));
    await button(page, 'Undo').click();
    await play(page, solution);
    await button(page, 'Next level').click();
    await button(page, 'Start').click();
    await button(page, 'Puzzles').click();
    await page.reload();
    await page.getByRole('link', { name: /Warm-up.*3 of 3 stars/ }).waitFor();
  });

  it('opens what version 1 wrote', async () => {
    const page = await open('', {}, holding(PINNED));
    await page.getByRole('link', { name: /First steps.*2 of 3 stars/ }).waitFor();
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    expect(await button(page, 'Mute').getAttribute('aria-pressed')).toBe('true');
    await page.getByRole('link', { name: 'Endless' }).click();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(loadGame(PINNED['gemfall:game:endless'].data.game)));
    expect(await page.locator('.to-beat').textContent()).toBe('Best 48,210');
  });

  it('uses what it can of damaged records, and sets aside what it cannot read', async () => {
    const broken = structuredClone(PINNED);
    broken['gemfall:settings'].data.sound = 'loud';
    broken['gemfall:game:endless'].data.game.actions[2].move = 'z9-z9';
    const newer = '{"version":99,"data":{"of":"a later release"}}';
    const items = {
      ...broken,
      'gemfall:result:level/two-baskets': '{"version":1,"da',
      'gemfall:journal:level/two-baskets': newer,
    };
    const page = await open('#/endless', {}, holding(items));
    expect(await page.locator('.moves').textContent()).toBe('2 played');
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    await button(page, 'Level map').click();
    await page.getByRole('link', { name: /First steps.*2 of 3 stars/ }).waitFor();
    await page.getByRole('link', { name: 'Play level 2' }).click();
    await expect
      .poll(() => page.evaluate(() => localStorage['gemfall:journal:level/two-baskets:unreadable']))
      .toBe(newer);
  });

  it('plays on when storage is full, says so, and loses nothing already kept', async () => {
    const page = await open('', {}, holding(PINNED));
    await fillStorage(page);
    await page.evaluate(() => location.assign('#/puzzle/warm-up'));
    await page.getByText('Storage is full').waitFor();
    await button(page, 'Start').click();
    await play(page, solution);
    await page.getByRole('dialog').getByRole('button', { name: 'Puzzles' }).click();
    await page.getByRole('link', { name: /Warm-up.*3 of 3 stars/ }).waitFor();
    expect(
      await page.evaluate(
        (keys) => Object.fromEntries(keys.map((key) => [key, localStorage[key]])),
        Object.keys(PINNED),
      ),
    ).toEqual(asText(PINNED));
  });

  it('plays where the browser denies storage altogether', async () => {
    const page = await open('#/puzzle/warm-up', {}, (blank) =>
      blank.addInitScript(
        `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })`,
      ),
    );
    await page.getByText('Storage is full or turned off').waitFor();
    expect(await cellsShown(page)).toEqual(cellsOf(createGame(puzzle)));
  });
});
