import { createGame, loadGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import climbing from '../storage/fixtures/version-3.json';
import { describeInBrowser, openTab, PHONE, seriousViolations } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, cellsOf, cellsShown, drag, gameInHand, linkTo, pressMore } from '../testing/play.js';
import { holding } from '../testing/storage.js';

async function playOne(page, name = 'endless') {
  await atRest(page);
  await drag(page, (await gameInHand(page, name)).state.legalMoves[0]);
  await atRest(page);
}

const expectPlayed = (page, count) => expect.poll(() => page.locator('.moves').textContent()).toBe(`${count} played`);

describeInBrowser('a game in hand', (open) => {
  it('comes back with Undo after a double tap on Restart and a reload', async () => {
    const page = await open('#/endless');
    await playOne(page);
    const before = await cellsShown(page);
    await button(page, 'Restart').dblclick();
    await expectPlayed(page, 0);
    await page.reload();
    await button(page, 'Undo').click();
    await expect.poll(() => cellsShown(page)).toEqual(before);
    await page.reload();
    await expect.poll(() => cellsShown(page)).toEqual(before);
  });

  it('moves on to another board at a new rank of Endless, with its score', async () => {
    const record = structuredClone(climbing['gemfall:game:endless']);
    Object.assign(record.data, { carried: { score: 2990, moves: 20 } });
    Object.assign(record.data.game, { actions: [], level: { ...record.data.game.level, name: 'Before' } });
    const page = await open('#/endless', {}, holding({ 'gemfall:game:endless': record }));
    const game = loadGame(record.data.game);
    const [move] = game.state.legalMoves;
    const total = (2990 + game.play(move).score).toLocaleString('en');
    await drag(page, move);
    await page.getByRole('heading', { name: 'Diamond' }).waitFor();
    await page.reload();
    await expectPlayed(page, 21);
    expect(await page.locator('.score').textContent()).toBe(`Score ${total}Best ${total}`);
    await button(page, 'Restart').click();
    await page.getByRole('heading', { name: 'Endless' }).waitFor();
    await button(page, 'Undo').click();
    await expectPlayed(page, 21);
  });

  it('is followed by a second tab, as are the settings', async () => {
    const first = await open('#/endless');
    await playOne(first);
    const second = await openTab(first);
    await playOne(second);
    await playOne(second);
    await expectPlayed(first, 3);
    await playOne(first);
    await expectPlayed(second, 4);
    expect(await cellsShown(second)).toEqual(cellsOf(await gameInHand(first, 'endless')));

    await button(second, 'Settings').click();
    await second.getByRole('radio', { name: 'Dark' }).check();
    await first.locator('html[data-theme=dark]').waitFor();
    await button(first, 'Mute').click();
    await second.reload();
    await second.locator('html[data-theme=dark] [aria-label=Mute][aria-pressed=true]').waitFor();
  });

  it('ends in both tabs when one wins it, and the other moves on when the winner leaves', async () => {
    const first = await open(linkTo(TINY));
    const second = await openTab(first);
    await drag(second, WINNING_MOVES[0]);
    await expect.poll(() => first.locator('.moves').textContent()).toBe('2 moves left');
    await drag(second, WINNING_MOVES[1]);
    await first.getByRole('dialog', { name: 'Level complete!' }).waitFor();
    await second.getByRole('dialog', { name: 'Level complete!' }).getByRole('button', { name: 'Level map' }).click();
    await first.getByText('finished in another tab').waitFor();
  });

  it('never stands in for what its link holds, and is offered instead', async () => {
    const file = { ...BUSY, reseed: true };
    const page = await open(linkTo(file), PHONE);
    const game = createGame(parseLevel(file));
    const opening = cellsOf(game);
    await drag(page, game.state.legalMoves[0]);
    game.play(game.state.legalMoves[0]);
    await button(page, 'Restart').click();
    await page.reload();
    await expect.poll(() => cellsShown(page)).toEqual(opening);
    expect(await seriousViolations(page)).toEqual([]);
    await button(page, 'Resume').click();
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));
  });

  it('shows only the best score that is kept, and warns before the solver plays', async () => {
    const page = await open('#/endless');
    const best = () => page.locator('.to-beat').last().textContent();
    await playOne(page);
    const kept = `Best ${(await gameInHand(page, 'endless')).state.score.toLocaleString('en')}`;
    await expect.poll(best).toBe(kept);
    await button(page, 'Undo').click();
    await expectPlayed(page, 0);
    expect(await best()).toBe(kept);

    await pressMore(page, 'Redo');
    await pressMore(page, 'Solver');
    await page.getByLabel('Time', { exact: true }).selectOption('2 s');
    await button(page, 'Solve').click();
    await page.getByText('no longer counts for your best score').waitFor();
    await button(page, 'Step forward').click();
    await expectPlayed(page, 2);
    expect(await best()).toBe(kept);
  });

  it('plays on when the scripts for links and workers do not arrive, and says what is missing', async () => {
    const page = await open('#/endless', {}, async (blank) => {
      await blank.route(/assets\/(?!index|shared|solver-panel).*\.js$/, (route) =>
        /worker-/.test(route.request().url()) ? undefined : route.abort(),
      );
    });
    await pressMore(page, 'Copy a link to this game');
    await page.getByText('could not be loaded. Check your connection').waitFor();
    await button(page, 'Hint').click();
    await page.getByText('The hint is slow to come').waitFor();
    await pressMore(page, 'Solver');
    await button(page, 'Solve').click();
    await page.getByText('The solver is not answering').waitFor();
    await button(page, 'Cancel').click();
    await page.getByText('cancelled before the solver answered').waitFor();
    await button(page, 'Solve').waitFor();
    await playOne(page);
    await expectPlayed(page, 1);
  });
});
