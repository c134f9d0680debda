import { expect, it } from 'vitest';
import { describeInBrowser, PHONE } from '../testing/browser.js';
import { BUSY } from '../testing/levels.js';
import { button, drag, gameInHand, linkTo, pressMore, status } from '../testing/play.js';

/** Its second press lands on what the first one brought up. */
async function doubleTap(page, first, second) {
  await first.click();
  await second.waitFor();
  const { x, y, width, height } = await second.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** Both taps land where the button is, whatever becomes of it. Returns the role of what the second one met. */
async function tapTwice(page, control, isTouch: boolean) {
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (isTouch) await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
  else await page.mouse.dblclick(x, y);
  return page.evaluate((at) => document.elementFromPoint(...at).closest('[role]')?.role, [x, y]);
}

describeInBrowser('a double tap', (open) => {
  it.each([true, false])('on Five more moves does not fire the special beneath (by touch: %s)', async (isTouch) => {
    const stripes = ['B| Y| B| Y| B|', 'Y| B| Y| B| Y|'];
    const board = ['R R G R G', ...stripes, ...stripes];
    const file = { rules: 'modern', seed: 1, moves: 1, board, goals: [{ type: 'score', count: 1e6 }] };
    const page = await open(linkTo(file), PHONE);
    await drag(page, 'c1-d1');
    expect(await tapTwice(page, button(page, 'Five more moves'), isTouch)).toBe('gridcell');
    expect((await gameInHand(page, 'link')).state.moves).toEqual(['c1-d1', 'moves+5']);
  });

  it('on a dialog of the editor paints no cell', async () => {
    const page = await open('#/editor');
    const cells = () => page.getByRole('gridcell').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await page.getByRole('grid').waitFor();
    const [before, grid] = [await cells(), await page.getByRole('grid').boundingBox()];
    await button(page, 'Export').click();
    // Wherever the layout has it, the button now lies over a cell.
    const place = `position: fixed; left: ${grid.x + 4}px; top: ${grid.y + 4}px`;
    await page.addStyleTag({ content: `dialog header button { ${place} }` });
    expect(await tapTwice(page, button(page, 'Close'), false)).toMatch(/^grid/);
    expect(await cells()).toEqual(before);
  });

  it('on a level does not press Start on its goal card', async () => {
    const page = await open('', PHONE);
    const start = button(page, 'Start');
    await doubleTap(page, page.getByRole('link', { name: 'Play level 1' }), start);
    expect(await start.isVisible()).toBe(true);
    await start.click();
    await start.waitFor({ state: 'detached' });
  });

  it('on Solve does not cancel the search', async () => {
    const page = await open(linkTo(BUSY));
    await pressMore(page, 'Solver');
    await page.getByLabel('Time', { exact: true }).selectOption('2 s');
    await doubleTap(page, button(page, 'Solve'), button(page, 'Cancel'));
    await button(page, 'Solve').waitFor();
    expect(await status(page, 'Verdict').textContent()).not.toContain('cancelled');
  });
});
