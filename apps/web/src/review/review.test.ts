import { createGame, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { BUSY } from '../testing/levels.js';
import { atRest, button, cellsOf, cellsShown, drag, linkTo, pressMore, status } from '../testing/play.js';
import { holding } from '../testing/storage.js';
import links from './fixtures/links-v1.json';

/** Either of the two moves can be c3-d3, which wins. */
const TRAP = {
  name: 'Trap',
  seed: 0,
  moves: 2,
  rules: { preset: 'plain', shuffle: false },
  refill: 'none',
  board: ['G G Y G', 'P P O P', 'R R B R'],
  goals: [{ type: 'collect', color: 'red', count: 3 }],
};

const finished = (page) => status(page, 'Review').getByText('Accuracy').waitFor();
const card = (page) => page.getByRole('region', { name: 'This move' });

describeInBrowser('a review', (open) => {
  it('follows a lost game, opens at its blunder, and lets the player put it right for no stars', async () => {
    const data = { game: makeSavedGame(parseLevel(TRAP), ['c1-d1']), assisted: false };
    const page = await open(
      '#/level/first-steps',
      PHONE,
      holding({ 'gemfall:game:level/first-steps': { version: 3, data } }),
    );
    await drag(page, 'c2-d2');
    await button(page, 'Review').tap();
    await finished(page);
    expect(await card(page).textContent()).toMatch(
      /Move 2 Blunder.*Loses.*Better c3-d3 · Move the red gem left: wins.*Can win.*cost the win.*1 move left/,
    );
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(createGame(parseLevel(TRAP), { moves: ['c1-d1'] })));
    await atRest(page);
    expect([await page.locator('[data-played]').count(), await page.locator('.gemfall-hint').count()]).toEqual([2, 1]);
    await page.getByText('each verdict is proved').waitFor();
    expect(await seriousViolations(page)).toEqual([]);

    const kept = await page.evaluate(() => localStorage['gemfall:journal:level/first-steps']);
    await button(page, 'Try from here').tap();
    await page.getByRole('heading', { name: 'Practice from move 2' }).waitFor();
    await drag(page, 'c3-d3');
    await page.getByRole('dialog').getByText('practice, so it earns no stars').waitFor();
    await button(page, 'Play again').click();
    expect(await page.locator('.moves').textContent()).toBe('1 move left');
    await button(page, 'Back to the review').click();
    // A move on the review's own board is practice too.
    await drag(page, 'c3-d3');
    await page.getByRole('dialog').getByRole('button', { name: 'Back to the review' }).click();
    await button(page, 'Back to the game').click();
    await page.getByRole('dialog', { name: 'Out of moves' }).waitFor();
    expect(await page.evaluate(() => localStorage['gemfall:journal:level/first-steps'])).toBe(kept);
  });

  it('opens from a link of version 1, steps along the chart, and is copied as a link to the move on show', async () => {
    const page = await open(links.review, { permissions: ['clipboard-read', 'clipboard-write'] });
    await card(page).getByRole('heading', { name: 'Move 2 Blunder' }).waitFor();
    await page.getByRole('slider', { name: 'Move' }).click({ position: { x: 60, y: 20 } });
    await card(page).getByRole('heading', { name: 'Move 1 Inaccuracy' }).waitFor();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(createGame(parseLevel(TRAP))));
    await button(page, 'Copy a link to this review').click();
    await page.getByText('Link copied.').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#game=1\.[^&]+&review=1\.1$/);
  });

  it('is of the score in Endless, whose link of version 1 brings its rank', async () => {
    const page = await open(links.endless);
    expect(await page.locator('.hud').textContent()).toBe('12 playedRank 2Score 1,500');
    await drag(page, createGame(parseLevel({ seed: 7, board: Array(6).fill('??????') })).state.legalMoves[0]);
    await atRest(page);
    await pressMore(page, 'Review the moves so far');
    await finished(page);
    await page.getByText('Points ahead of a steady player').waitFor();
    await page.getByText('the greedy bot, plays on for 5 moves').waitFor();
  });

  it('can be stopped and left while it fills in, and shows a booster', async () => {
    const file = { ...BUSY, moves: 500 };
    const game = createGame(parseLevel(file), { moves: ['hit@c5'] });
    while (game.state.moves.length < 30) game.play(game.state.legalMoves[0]);
    const page = await open(`${linkTo(file, [...game.state.moves])}&review=1`);
    await card(page).getByText('Hammer').waitFor();
    await button(page, 'Stop').click();
    await status(page, 'Review').getByText('Stopped').waitFor();
    await button(page, 'Next move').click();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(createGame(parseLevel(file), { moves: ['hit@c5'] })));
    await button(page, 'Back to the game').click();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));
  });
});
