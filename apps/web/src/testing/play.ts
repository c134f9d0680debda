import { type Game, loadGame, makePosition, makeSavedGame, parseLevel, parseMove } from '@gemfall/core';
import { makeLink } from '@gemfall/core/link';
import type { Page } from 'playwright-core';
import { words } from '../board/describe.js';

/** The hash of a link to a level file and its moves. */
export const linkTo = (file: object, moves: string[] = []) => makeLink(makeSavedGame(parseLevel(file), moves));

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
/** Presses one of the buttons behind More. */
export async function pressMore(page: Page, name: string) {
  if (!(await button(page, name).isVisible())) await button(page, 'More').click();
  await button(page, name).click();
}
export const status = (page: Page, name: string) => page.getByRole('status', { name });
export const cell = (page: Page, name: string) => page.locator(`[role=gridcell][aria-label^="${name} "]`);
export const atRest = (page: Page) => page.locator('[role=grid][aria-busy=false]').waitFor();

/** The board as a screen reader finds it. */
export const cellsShown = (page: Page) =>
  page.locator('[role=gridcell]').evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));

export const cellsOf = ({ state }: Game) =>
  state.board.flatMap((cells, row) =>
    cells.map((content, column) => `${makePosition({ row, column })} ${words.cell(content)}`),
  );

/** The stored game whose name starts so, if there is one. */
export async function gameInHand(page: Page, name: string) {
  const records = await page.evaluate(() => Object.entries(localStorage));
  const [, text] = records.find(([key]) => key.startsWith(`gemfall:journal:${name}`)) ?? [];
  const game = text && JSON.parse(text).data.current?.game;
  return game && loadGame(game);
}

export async function pointsOf(page: Page, move: string) {
  const { from, to } = parseMove(move);
  const box = await cell(page, 'a1').boundingBox();
  return [from, to].map(({ row, column }) => ({
    x: box.x + (column + 0.5) * box.width,
    y: box.y + (row + 0.5) * box.height,
  }));
}

export async function drag(page: Page, move: string) {
  const [from, to] = await pointsOf(page, move);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}
