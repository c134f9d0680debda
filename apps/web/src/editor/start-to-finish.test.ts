import { createGame, makeLevel } from '@gemfall/core';
import { analyze } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { atRest, cellsOf, cellsShown, pointsOf } from '../testing/play.js';
import { button, centreOf, exportFile, pick, solveFile, textOf } from './testing/page.js';

const HAMMER = 'hit@a8';

describeInBrowser('from the editor to a win', (open) => {
  test('a portal, moss, a belt and a countdown are drawn, measured, exported, solved and won by touch', async () => {
    const page = await open('#/editor', PHONE);
    const touch = await page.context().newCDPSession(page);
    async function swipe([first, ...rest]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
      for (const point of rest)
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
      // A finger that lifts in motion starts a fling, and Chromium spends the next tap on stopping it.
      await page.waitForTimeout(150);
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    async function draw(brush: string, cells: string) {
      await page.getByRole('radio', { name: brush, exact: true }).tap();
      await page.evaluate(() => scrollTo(0, 0));
      await swipe(await Promise.all(cells.split(' ').map((name) => centreOf(page, name))));
    }

    await draw('Portal', 'g8 h4 h1');
    await draw('Moss', 'a8 d8');
    await draw('Belt', 'b5 f5');
    await draw('Countdown', 'e3');
    await pick(page, 'Goals');
    await page.getByRole('combobox', { name: 'Goal 1' }).selectOption('break');
    await button(page, 'Add a goal').tap();
    await page.getByLabel('Show flow').tap();

    const { path, level } = await exportFile(page);
    expect(makeLevel(level)).toMatchObject({
      board: Array(8).fill('? ? ? ? ? ? ? ?').with(2, '? ? ? ? ?(9) ? ? ?').with(7, 'M M M M ? ? ? ?'),
      portals: ['g8-h1'],
      belts: [['b5', 'c5', 'd5', 'e5', 'f5']],
      goals: [
        { type: 'break', blocker: 'moss' },
        { type: 'defuse', count: 1 },
      ],
    });
    const { winRate } = await analyze(level, { bot: 'greedy', games: 200 });
    expect(winRate).toBeGreaterThan(0);
    await expect
      .poll(textOf(page, 'Difficulty'))
      .toMatch(new RegExp(`Win rate\\s+${Math.round(100 * winRate)}%.*200 games`, 's'));
    expect(await seriousViolations(page)).toEqual([]);

    const moves = await solveFile(path, '--moves', HAMMER);
    const game = createGame(level);
    await button(page, 'Play').tap();
    await atRest(page);
    await button(page, 'Hammer').tap();
    for (const action of [HAMMER, ...moves]) {
      expect(game.state.status).toBe('playing');
      const [from, to] = await pointsOf(page, action.replace('hit@', ''));
      await swipe(action.includes('-') ? [from, to] : [from]);
      game.act(action);
      await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));
      await atRest(page);
    }
    expect(game.state.status).toBe('won');
    await page.getByRole('dialog').getByText(game.state.score.toLocaleString('en')).waitFor();
  });
});
