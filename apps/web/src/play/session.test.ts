import { createGame, makeSavedGame, parseLevel } from '@gemfall/core';
import { makeLink } from '@gemfall/core/link';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { BUSY, TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, cellsOf, cellsShown, drag, gameInHand, linkTo, pointsOf } from '../testing/play.js';

const ANIMATED = { reducedMotion: 'no-preference', viewport: { width: 420, height: 640 } } as const;

const pixels = (page) => page.locator('.gemfall canvas').evaluate((canvas) => canvas.toDataURL());

describeInBrowser('a game on screen', (open) => {
  it('is never corrupted by swaps, undos and redos in the middle of cascades', async () => {
    const link = linkTo(BUSY);
    const page = await open(link, ANIMATED);
    const [first, second] = await pointsOf(page, 'a1-b2');
    const pointAt = (name) => [
      first.x + (name.charCodeAt(0) - 97) * (second.x - first.x),
      first.y + (name[1] - 1) * (second.y - first.y),
    ];
    let duringCascade = 0;
    for (let turn = 0; turn < 24; turn++) {
      const { legalMoves } = ((await gameInHand(page, 'link')) ?? createGame(parseLevel(BUSY))).state;
      const [from, to] = legalMoves[turn % legalMoves.length].split('-').map(pointAt);
      duringCascade += await page.locator('[aria-busy=true]').count();
      await page.mouse.click(...from);
      await page.mouse.click(...to);
      if (turn % 6 === 3) for (const key of 'uurr') await page.keyboard.press(key);
    }
    await atRest(page);

    const game = await gameInHand(page, 'link');
    expect(duringCascade).toBeGreaterThan(0);
    expect(game.state.moves.length).toBeGreaterThan(0);
    await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));

    // The canvas too must end up exactly as a page that never animated draws that position.
    const calm = await open(linkTo(BUSY, [...game.state.moves]), { viewport: ANIMATED.viewport });
    await calm.addStyleTag({ content: '.lettered { padding: 0 }' });
    await expect.poll(async () => (await pixels(page)) === (await pixels(calm))).toBe(true);
  });

  it('plays a swap made during a cascade once the board rests', async () => {
    const page = await open(linkTo(TINY), ANIMATED, (blank) => blank.clock.install());
    await atRest(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    for (const move of WINNING_MOVES) await drag(page, move);
    expect((await gameInHand(page, 'link')).state.moves).toEqual([WINNING_MOVES[0]]);
    await page.clock.resume();
    await page.getByRole('dialog', { name: 'Level complete!' }).waitFor();
  });

  it('reaches the same board in Chromium as in Node, from the same seed and moves', async () => {
    const page = await open();
    const weighted = {
      seed: 2 ** 40 + 1,
      colors: { red: 3, cyan: 2, white: 2, blue: 2, green: 1 },
      rules: 'plain',
      board: Array(5).fill('?????'),
    };
    for (const file of [BUSY, weighted]) {
      const game = createGame(parseLevel(file));
      for (let turn = 0; turn < 60; turn++) game.play(game.state.legalMoves[turn % game.state.legalMoves.length]);
      await page.evaluate((hash) => location.assign(hash), linkTo(file, [...game.state.moves]));
      await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));
      expect(await page.locator('.score .figure').textContent()).toBe(game.state.score.toLocaleString('en'));
    }
  });

  it('deals a new board for each attempt only where the level asks for it', async () => {
    const page = await open();
    for (const reseed of [false, true]) {
      await page.evaluate((hash) => location.assign(hash), linkTo({ ...BUSY, name: `Reseed ${reseed}`, reseed }));
      await page.getByRole('heading', { name: `Reseed ${reseed}` }).waitFor();
      const opening = await cellsShown(page);
      await button(page, 'Restart').click();
      expect(String(await cellsShown(page)) !== String(opening)).toBe(reseed);
    }
  });

  it('deals afresh a level that names no seed, but not the link to one that was released', async () => {
    const saved = makeSavedGame(parseLevel({ ...BUSY, seed: undefined }), []);
    const { seed, reseed, ...released } = saved.level;
    for (const [link, isFresh] of [
      [makeLink(saved), true],
      [makeLink({ ...saved, level: released }), false],
    ]) {
      const page = await open(link);
      await atRest(page);
      const opening = await cellsShown(page);
      expect(opening).toEqual(cellsOf(createGame(parseLevel({ ...BUSY, seed: 0 }))));
      await button(page, 'Restart').click();
      expect(String(await cellsShown(page)) !== String(opening)).toBe(isFresh);
    }
  });

  it('takes back a restart with Undo', async () => {
    const page = await open(linkTo(TINY));
    await drag(page, WINNING_MOVES[0]);
    await button(page, 'Restart').dblclick();
    expect(await cellsShown(page)).toEqual(cellsOf(createGame(parseLevel(TINY))));
    await button(page, 'Undo').click();
    await expect
      .poll(() => cellsShown(page))
      .toEqual(cellsOf(createGame(parseLevel(TINY), { moves: [WINNING_MOVES[0]] })));
  });

  it('offers a way back from a loss, and makes sound only until muted', async () => {
    const page = await open(linkTo({ ...TINY, moves: 1 }), {}, (blank) =>
      blank.addInitScript(() => {
        const { start } = OscillatorNode.prototype;
        window.notes = 0;
        OscillatorNode.prototype.start = function (when) {
          window.notes++;
          start.call(this, when);
        };
      }),
    );
    const lose = async () => {
      await drag(page, WINNING_MOVES[0]);
      await page.getByRole('dialog', { name: 'Out of moves' }).getByRole('button', { name: 'Undo' }).click();
      return page.evaluate(() => window.notes);
    };
    const heard = await lose();
    expect(heard).toBeGreaterThan(0);
    await button(page, 'Mute').click();
    expect(await lose()).toBe(heard);
  });
});
