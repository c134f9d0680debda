import { expect, it } from 'vitest';
import { boostersInStock } from '../storage/progress.js';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, cell, cellsOf, cellsShown, drag, gameInHand, linkTo } from '../testing/play.js';
import { holding, stubStorage, withStars } from '../testing/storage.js';

it.each([
  [2, [0, 0, 0, 0, 0]],
  [3, [1, 0, 0, 0, 0]],
  [14, [1, 1, 1, 1, 0]],
  [21, [2, 2, 1, 1, 1]],
])('%i stars earn %j', (stars, counts) => {
  stubStorage(withStars(stars));
  expect(Object.values(boostersInStock('earned'))).toEqual(counts);
});

describeInBrowser('boosters', (open) => {
  it('are spent by touch, once for a double tap, and stay spent over a reload', async () => {
    const page = await open('#/level/first-steps', PHONE, holding(withStars(30)));
    await page.getByLabel('Start with a rainbow').check();
    await button(page, 'Start').tap();
    await button(page, 'Hammer, 2 left').tap();
    expect(await seriousViolations(page)).toEqual([]);
    await cell(page, 'a1').tap();
    await button(page, 'Hammer, 1 left').waitFor();
    await atRest(page);
    await button(page, 'Free swap, 2 left').tap();
    const [bottom] = (await gameInHand(page, 'level')).state.board.slice(-1);
    const column = bottom.findIndex((each, index) => each.piece.color !== bottom[index + 1].piece.color);
    const swap = `${'abcdef'[column]}6-${'abcdef'[column + 1]}6`;
    await drag(page, swap);
    await button(page, 'Shuffle, 2 left').dblclick();
    await page.reload();
    await button(page, 'Shuffle, 1 left').waitFor();

    const game = await gameInHand(page, 'level');
    expect(game.state.moves).toEqual(['rainbow@any', 'hit@a1', `free@${swap}`, 'shuffle']);
    expect(game.state.movesLeft).toBe(game.level.moves);
    expect(await cellsShown(page)).toEqual(cellsOf(game));
    await button(page, 'Undo').tap();
    await button(page, 'Shuffle, 2 left').waitFor();
  });

  it('cost nothing where they are refused or put away, and are not in a puzzle', async () => {
    const page = await open(linkTo(BUSY));
    await button(page, 'Hammer').click();
    await cell(page, 'e4').click();
    expect(await button(page, 'Hammer').getAttribute('aria-pressed')).toBe('true');
    await page.keyboard.press('Escape');
    await expect.poll(() => button(page, 'Hammer').getAttribute('aria-pressed')).toBe('false');
    expect(await gameInHand(page, 'link')).toBeUndefined();
    await page.evaluate((hash) => location.assign(hash), linkTo(TINY));
    await button(page, 'Hammer').waitFor({ state: 'detached' });
  });

  it('add five moves to a lost game, whose finale a tap skips', async () => {
    const file = { ...TINY, moves: 1, par: undefined, rules: { preset: 'plain', finale: true } };
    const page = await open(linkTo(file), { ...PHONE, reducedMotion: 'no-preference' }, (blank) =>
      blank.clock.install(),
    );
    await drag(page, WINNING_MOVES[0]);
    await button(page, 'Five more moves').tap();
    await expect.poll(() => page.locator('.moves').textContent()).toBe('5 moves left');
    await atRest(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    await drag(page, WINNING_MOVES[1]);
    while (!(await button(page, 'Tap to skip').isVisible())) await page.clock.runFor(150);
    await page.touchscreen.tap(300, 100);
    await atRest(page);
    await page.clock.resume();
    expect(await page.getByRole('dialog').textContent()).toContain('2,120 points in 2 moves');
  });
});
