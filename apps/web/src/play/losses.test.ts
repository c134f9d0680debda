// Ways in which a game, a booster or a star could be lost, as a player would meet them.
import { createGame, loadGame, makeSavedGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import climbing from '../storage/fixtures/version-3.json';
import { describeInBrowser, openTab, PHONE, seriousViolations } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, cell, cellsShown, drag, gameInHand, linkTo, pressMore } from '../testing/play.js';
import { asText, holding, withStars } from '../testing/storage.js';

const FIRST = '#/level/first-steps';
const SMALL = { ...TINY, par: undefined, stars: [1, 2, 3] };
const ANIMATED = { reducedMotion: 'no-preference' } as const;

const recordOf = (file: object, moves: string[]) => ({
  version: 3,
  data: { game: makeSavedGame(parseLevel(file), moves), assisted: false },
});

/** A game in hand is resumed on its own level, so this puts any level in the journey's first place. */
const midway = (file: object, moves: string[], stars: number) =>
  holding({ ...withStars(stars), 'gemfall:game:level/first-steps': recordOf(file, moves) });

const dialog = (page, name: string) => page.getByRole('dialog', { name });
const moreMoves = (page) => page.getByRole('button', { name: /Five more moves/ });

function endlessAt(score: number) {
  const record = structuredClone(climbing['gemfall:game:endless']);
  Object.assign(record.data, { carried: { score, moves: 20 } });
  record.data.game.level.name = 'Before';
  return record;
}

describeInBrowser('nothing is lost', (open) => {
  it('when a game that is out of moves meets a reload, a second tab, a closed dialog or the map', async () => {
    const file = { ...BUSY, moves: 2 };
    const game = createGame(parseLevel(file));
    game.play(game.state.legalMoves[0]);
    const page = await open(FIRST, { ...PHONE, ...ANIMATED }, midway(file, [...game.state.moves], 9));
    await atRest(page);
    await drag(page, game.state.legalMoves[0]);
    await page.locator('[aria-busy=true]').waitFor();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.reload();
    await dialog(page, 'Out of moves').waitFor();
    const other = await openTab(page);
    await dialog(other, 'Out of moves').getByRole('button', { name: 'Level map' }).click();
    await other.getByRole('link', { name: 'Continue level 1' }).waitFor();
    await page.reload();
    await button(page, 'Close').click();
    expect(await seriousViolations(page)).toEqual([]);
    await moreMoves(page).click();
    await expect.poll(() => page.locator('.moves').textContent()).toBe('5 moves left');
  });

  it('when a win is reloaded before it is seen, and its score is then on show', async () => {
    const file = { ...SMALL, rules: { preset: 'plain', finale: true } };
    const page = await open(FIRST, ANIMATED, midway(file, [WINNING_MOVES[0]], 0));
    await atRest(page);
    await drag(page, WINNING_MOVES[1]);
    await page.locator('[aria-busy=true]').waitFor();
    await page.reload();
    await dialog(page, 'Level complete!').getByText('You earned: hammer').waitFor();
    const score = await page.locator('.final-score b').textContent();
    await button(page, 'Next level').click();
    await page.goBack();
    await dialog(page, 'First steps').getByText(`Your best score is ${score}.`).waitFor();
  });

  it('when a booster is undone after a win was, or redone after another tab has spent it', async () => {
    const page = await open(FIRST, {}, midway(SMALL, [WINNING_MOVES[0]], 0));
    await drag(page, WINNING_MOVES[1]);
    await button(page, 'Close').click();
    await button(page, 'Undo').click();
    await button(page, 'Hammer, 1 left').click();
    await cell(page, 'a2').click();
    await button(page, 'Hammer, 0 left').waitFor();
    await button(page, 'Undo').click();
    await button(page, 'Hammer, 1 left').waitFor();

    const other = await page.context().newPage();
    await other.goto(page.url().replace('first-steps', 'two-baskets'));
    await button(other, 'Start').click();
    await button(other, 'Hammer, 1 left').click();
    await cell(other, 'c3').click();
    await button(page, 'Hammer, 0 left').waitFor();
    await pressMore(page, 'Redo');
    await page.getByText('That cannot be redone: you have no Hammer left.').waitFor();
    expect((await gameInHand(page, 'level/first')).state.moves).toEqual([WINNING_MOVES[0]]);
  });

  it('to a held Enter, or to a free swap that would change nothing', async () => {
    const file = { ...BUSY, board: [...BUSY.board.slice(0, 8), 'R R ? ? ? ? ? ? ?'] };
    const page = await open(FIRST, {}, midway(file, ['hit@h1'], 45));
    await button(page, 'Free swap, 3 left').click();
    await drag(page, 'a9-b9');
    await page.getByText('That cannot be done: those two are alike').waitFor();
    await page.keyboard.press('Escape');
    await button(page, 'Shuffle, 3 left').focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await button(page, 'Shuffle, 2 left').waitFor();
    expect((await gameInHand(page, 'level')).state.moves).toEqual(['hit@h1', 'shuffle']);
  });

  it('to a step of the solver that was taken back', async () => {
    const page = await open(FIRST, {}, midway(SMALL, [WINNING_MOVES[0]], 0));
    await button(page, 'Undo').click();
    await pressMore(page, 'Solver');
    await button(page, 'Solve').click();
    await button(page, 'Step forward').click();
    await page.getByText('Solver played').waitFor();
    await button(page, 'Step back').click();
    await button(page, 'Close the solver').click();
    await drag(page, WINNING_MOVES[0]);
    await page.reload();
    await drag(page, WINNING_MOVES[1]);
    await dialog(page, 'Level complete!').getByRole('img', { name: '3 of 3 stars' }).waitFor();
  });

  it('when Endless is reloaded at a new rank, or sent as a link', async () => {
    const record = endlessAt(2990);
    const total = (2990 + loadGame(record.data.game).state.score).toLocaleString('en');
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await open('#/endless', { permissions }, holding({ 'gemfall:game:endless': record }));
    await page.getByRole('heading', { name: 'Diamond' }).waitFor();
    await pressMore(page, 'Copy a link to this game');
    await page.getByText('Link copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(new RegExp(`&endless=1\\.${total.replace(',', '')}\\.21$`));
    const friend = await open(new URL(link).hash);
    expect(await friend.locator('.hud').textContent()).toBe(`21 playedRank 3Score ${total}`);
    expect(await cellsShown(friend)).toEqual(await cellsShown(page));
  });

  it('when a backup is restored from inside a level, which reports it', async () => {
    const page = await open(FIRST);
    await button(page, 'Start').click();
    await button(page, 'Settings').click();
    const records = asText({ 'game:level/first-steps': recordOf({ ...SMALL, moves: 2 }, [WINNING_MOVES[0]]) });
    const buffer = Buffer.from(JSON.stringify({ format: 'gemfall-backup', version: 1, records }));
    await page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await page.getByText('Restored 0 drafts, 0 results and 1 unfinished game.').waitFor();
    expect(await page.locator('.moves').textContent()).toBe('1 move left');
  });

  it('and a link to an unfinished game asks for the next move', async () => {
    const page = await open(linkTo(TINY, [WINNING_MOVES[0]]));
    expect(await page.getByRole('group', { name: 'Replay' }).textContent()).toContain('Your move');
  });
});
