import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { BUSY, TINY } from '../testing/levels.js';
import { atRest, button, drag, linkTo, status } from '../testing/play.js';

describeInBrowser('hints', (open) => {
  it('come from a worker with a reason, vary when asked again, and go once a move is made', async () => {
    const page = await open(linkTo(BUSY));
    const advice = status(page, 'Advice');
    const hinted = () => advice.locator('strong').textContent();
    await button(page, 'Hint').click();
    const first = await hinted();
    expect(createGame(parseLevel(BUSY)).state.legalMoves).toContain(first);
    expect(await advice.textContent()).toMatch(/^\w+-\w+ Move the [a-z ]+ (up|down|left|right): [a-z]+ .+\.$/);
    expect(page.workers().map((worker) => worker.url())).toEqual([
      expect.stringMatching(/\/sub-path\/assets\/hint-worker-/),
    ]);

    await button(page, 'Hint').click();
    await expect.poll(hinted).not.toBe(first);
    const [, way] = /(up|down|left|right):/.exec(await advice.textContent());
    const turn = await page.locator('.gemfall-hint').evaluate(({ style }) => Number.parseFloat(style.rotate));
    expect(Math.cos(turn)).toBeCloseTo({ left: -1, right: 1 }[way] ?? 0);
    expect(Math.sin(turn)).toBeCloseTo({ up: -1, down: 1 }[way] ?? 0);
    await drag(page, await hinted());
    await atRest(page);
    expect(await page.locator('.gemfall-hint, .hinted').count()).toBe(0);
  });

  it('name the gem that matches, and say when there is no other good move', async () => {
    const page = await open(
      linkTo({ ...TINY, board: ['R R B R'], goals: [{ type: 'collect', color: 'red', count: 3 }] }),
    );
    await button(page, 'Hint').click();
    await status(page, 'Advice').getByText('Move the red gem left').waitFor();
    await button(page, 'Hint').click();
    await status(page, 'Advice').getByText('There is no other good move.').waitFor();
  });

  it('appear by themselves once that is turned on, and say when a puzzle is lost', async () => {
    const page = await open(linkTo({ ...TINY, moves: 1 }), {}, (blank) => blank.clock.install());
    await button(page, 'Settings').click();
    await page.getByLabel('Hint when I am idle').check();
    await page.keyboard.press('Escape');
    await page.clock.fastForward(6000);
    await page.locator('.gemfall-hint').waitFor();
    // A first answer from a cold worker on a busy machine may not have settled it.
    await expect
      .poll(
        async () => {
          await page.keyboard.press('h');
          return status(page, 'Advice').textContent();
        },
        { interval: 500 },
      )
      .toContain('can no longer be won');
  });
});
