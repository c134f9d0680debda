import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../testing/browser.js';
import { TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, cell, cellsShown, drag, linkTo, pointsOf, status } from '../testing/play.js';

async function expectWin(page) {
  const result = page.getByRole('dialog', { name: 'Level complete!' });
  await result.getByRole('img', { name: '3 of 3 stars' }).waitFor();
  expect(await result.textContent()).toContain('120 points in 2 moves');
}

describeInBrowser('winning a level', (open) => {
  it('works by pointer: a drag, then click-click', async () => {
    const page = await open(linkTo(TINY));
    await drag(page, WINNING_MOVES[0]);
    await atRest(page);
    await cell(page, 'c2').click();
    expect(await cell(page, 'c2').getAttribute('aria-selected')).toBe('true');
    await cell(page, 'd2').click();
    await expectWin(page);
  });

  it('works by touch on a phone: a swipe, then tap-tap', async () => {
    const page = await open(linkTo(TINY), PHONE);
    const touchscreen = await page.context().newCDPSession(page);
    const [from, to] = await pointsOf(page, WINNING_MOVES[0]);
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await page.waitForTimeout(150);
    await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await cell(page, 'c1').and(page.getByLabel('empty')).waitFor();
    await atRest(page);
    await cell(page, 'c2').tap();
    await cell(page, 'd2').tap();
    await expectWin(page);
  });

  it('works by keyboard alone, and tells a screen reader what happens', async () => {
    const page = await open(linkTo(TINY));
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    const heard = () => status(page, 'Last move').textContent();
    await atRest(page);
    expect(await focused()).toBe('a1 green');

    const opening = await cellsShown(page);
    await press('Shift+ArrowRight');
    await expect.poll(heard).toBe('Cannot swap: it makes no match.');
    expect(await cellsShown(page)).toEqual(opening);

    await press('ArrowRight', 'Space', 'ArrowRight');
    await expect
      .poll(heard)
      .toBe('c1-d1 cleared 6 gems in 1 round for 60 points. Score 60. gems: 6 to go. 2 moves left.');
    await press('u');
    await expect.poll(() => cellsShown(page)).toEqual(opening);
    await press('r');
    await expect.poll(focused).toBe('d1 empty');
    await press('ArrowDown', 'Shift+ArrowLeft');
    await expectWin(page);
    expect(await heard()).toContain('You won');
  });
});
