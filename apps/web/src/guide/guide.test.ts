import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, drag, gameInHand, linkTo, status } from '../testing/play.js';

describeInBrowser('a new player', (open) => {
  it('gets a goal card and a hand on level 1, and finds it half played on the map', async () => {
    const page = await open('#/level/first-steps', PHONE);
    const card = page.getByRole('dialog', { name: 'First steps' });
    expect(await card.textContent()).toMatch(/Collect \d+ red gems.*in \d+ moves/);
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, 'Start').tap();
    const reds = async () => (await gameInHand(page, 'level')).state.goals[0].left;
    const before = await reds();
    await drag(page, await page.locator('.pointing-hand').getAttribute('data-move'));
    await expect.poll(reds).toBeLessThan(before);

    await page.reload();
    await atRest(page);
    expect(await card.count()).toBe(0);
    await button(page, 'Level map').tap();
    await page.getByRole('link', { name: /First steps.*half played/ }).waitFor();
    await page.getByRole('link', { name: 'Continue level 1' }).waitFor();
  });

  it('is shown each new thing once, one at a time', async () => {
    const page = await open('#/level/cargo');
    await page.getByText('New: crate').waitFor();
    await button(page, 'Start').click();
    await page.reload();
    expect(await page.getByRole('dialog').textContent()).not.toContain('New:');

    await page.evaluate((hash) => location.assign(hash), linkTo(BUSY));
    await expect.poll(() => status(page, 'Advice').textContent()).toMatch(/^Acorn Bring it down/);
    await drag(page, createGame(parseLevel(BUSY)).state.legalMoves[0]);
    await expect.poll(() => status(page, 'Advice').textContent()).toMatch(/^(Laser|Bomb|Rainbow) /);
    expect(await page.evaluate(() => JSON.parse(localStorage['gemfall:seen']).data)).toEqual(['crate', 'ingredient']);
  });

  it('is told, without asking, that a puzzle is lost', async () => {
    const stranding = { ...TINY, board: ['G G Y G Y Y R', 'R R B R B B R'], moves: 5 };
    const page = await open(linkTo(stranding));
    await drag(page, WINNING_MOVES[0]);
    await expect.poll(() => status(page, 'Advice').textContent()).toContain('can no longer be won');
  });

  it('sees all of the result on a sideways phone, and has a way on after closing it', async () => {
    const page = await open(linkTo({ ...TINY, stars: [10, 500, 900] }), {
      ...PHONE,
      viewport: { width: 640, height: 320 },
    });
    for (const move of WINNING_MOVES) {
      await atRest(page);
      await drag(page, move);
    }
    await page.getByText('380 more points for a second star.').waitFor();
    expect(await page.getByRole('dialog').evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await button(page, 'Close').tap();
    await page.getByRole('group', { name: 'Result' }).getByRole('button', { name: 'Play again' }).tap();
    await expect.poll(() => page.locator('.moves').textContent()).toBe('3 moves left');
  });
});
