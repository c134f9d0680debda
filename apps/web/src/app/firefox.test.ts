// Playwright needs a Firefox of its own making, so Puppeteer drives the system's, by WebDriver BiDi.
import { createGame, parseLevel, parseMove } from '@gemfall/core';
import { solve } from '@gemfall/solver';
import { launch } from 'puppeteer-core';
import { expect, inject, it, onTestFinished } from 'vitest';
import which from 'which';
import { cellsOf, linkTo } from '../testing/play.js';

const executablePath = which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox', { nothrow: true });

const LEVEL = {
  seed: 3,
  moves: 12,
  colors: 5,
  rules: 'modern',
  board: ['? ? ? _ ? ? ?', '? ?(9) ? _ ? ? ?', '? ? ? _ ? ? ?', '? ? ? _ ? ? ?', 'M ? ? _ ? M M'],
  portals: ['c5-e1'],
  belts: [['a3:c3']],
  goals: [
    { type: 'break', blocker: 'moss' },
    { type: 'collect', color: 'red', count: 12 },
  ],
};

it.skipIf(!executablePath && !process.env.CI)('plays a modern level in Firefox, as the engine does', async () => {
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(inject('appUrl') + linkTo(LEVEL));

  const game = createGame(parseLevel(LEVEL));
  const cellAt = ({ row, column }) => page.click(`[data-row="${row}"][data-column="${column}"]`);
  const shown = () => page.$$eval('[aria-busy=false] [role=gridcell]', (cells) => cells.map((cell) => cell.ariaLabel));
  await page.locator('::-p-text(Hint)').click();
  await page.waitForSelector('.gemfall-hint');
  await page.locator('[aria-label=Hammer]').click();
  await page.waitForSelector('[data-picking]');
  await cellAt({ row: 4, column: 0 });
  game.act('hit@a5');
  await expect.poll(shown).toEqual(cellsOf(game));

  const { moves } = await solve(game.level, { moves: game.state.moves, algorithm: 'beam', nodes: 2000 });
  for (const move of moves) {
    const { from, to } = parseMove(move);
    const [start, end] = await Promise.all(
      [from, to].map(async ({ row, column }) =>
        (await page.$(`[data-row="${row}"][data-column="${column}"]`)).clickablePoint(),
      ),
    );
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
    game.play(move);
    await expect.poll(shown).toEqual(cellsOf(game));
  }
  const result = await page.waitForSelector('dialog.result[open]');
  expect(await result.evaluate(({ textContent }) => textContent)).toContain(
    `Level complete!${game.state.score.toLocaleString('en')} points`,
  );
  expect(errors).toEqual([]);
});
