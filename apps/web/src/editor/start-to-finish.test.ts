import { createGame, makeLevel } from '@gemfall/core';
import { analyze } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { atRest, cellsOf, cellsShown, pointsOf, status } from '../testing/play.js';
import { button, centreOf, exportFile, pick, solveFile, textOf } from './testing/page.js';

const HAMMER = 'hit@a8';

async function fingerOn(page) {
  const touch = await page.context().newCDPSession(page);
  async function swipe([first, ...rest]) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first] });
    for (const point of rest) await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    // A finger that lifts in motion starts a fling, and Chromium spends the next tap on stopping it.
    await page.waitForTimeout(150);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function draw(brush: string, cells: string) {
    await page.getByRole('radio', { name: brush, exact: true }).tap();
    await page.evaluate(() => scrollTo(0, 0));
    await swipe(await Promise.all(cells.split(' ').map((name) => centreOf(page, name))));
  }

  /** Plays by touch and in `game`, and compares the two after every action. */
  async function play(game, actions: string[]) {
    for (const action of actions) {
      expect(game.state.status).toBe('playing');
      const [from, to] = await pointsOf(page, action.replace('hit@', ''));
      await swipe(action.includes('-') ? [from, to] : [from]);
      // A special that could join a combo fires at its second tap.
      if (await page.locator('[aria-selected=true]').count()) await swipe([from]);
      game.act(action);
      await expect.poll(() => cellsShown(page)).toEqual(cellsOf(game));
      await atRest(page);
    }
  }
  return { draw, play };
}

describeInBrowser('from the editor to a win', (open) => {
  test('a portal, moss, a belt and a countdown are drawn, measured, exported, solved and won by touch', async () => {
    const page = await open('#/editor', PHONE);
    const { draw, play } = await fingerOn(page);
    await page.getByLabel('New seed for each attempt').uncheck();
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
    await play(game, [HAMMER, ...moves]);
    expect(game.state.status).toBe('won');
    await page.getByRole('dialog').getByText(game.state.score.toLocaleString('en')).waitFor();
  });

  test('a group, an edge, a key and a mixer are drawn, won by touch and reviewed', async () => {
    const page = await open('#/editor', PHONE);
    const { draw, play } = await fingerOn(page);
    await page.getByLabel('New seed for each attempt').uncheck();
    for (const side of ['rows', 'columns', 'rows', 'columns']) await button(page, `Fewer ${side}`).tap();
    await pick(page, 'Rules');
    await pick(page, 'Power-ups');
    for (const name of ['Cupboard', 'Fence', 'Chest', 'Mixer']) {
      await button(page, 'Catalogue').tap();
      if (name === 'Mixer') expect(await seriousViolations(page)).toEqual([]);
      await page.getByRole('button', { name: new RegExp(`^${name}`) }).tap();
    }
    await draw('Mixer', 'f6');
    await draw('Key', 'c2');
    await draw('Chest', 'e5');
    await draw('Fence', 'c4 d4');
    await draw('Cupboard', 'b6 a5');
    await pick(page, 'Blockers');
    await page.getByLabel('Its layers').fill('5');
    await page.getByText('When it breaks', { exact: false }).tap();
    await button(page, 'Add an action').tap();
    await page.getByText('When it breaks it leaves a bomb').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await pick(page, 'Goals');
    await page.getByRole('combobox', { name: 'Goal 1' }).selectOption('destroy');
    await button(page, 'Add a goal').tap();
    await page.getByRole('group', { name: 'Goal 2' }).getByLabel('Blocker').selectOption('chest');

    const { path, level } = await exportFile(page);
    expect(makeLevel(level)).toMatchObject({
      rules: { preset: 'powerups', blockers: { cupboard: { onBreak: [{ leave: '+' }] } } },
      board: Array(6)
        .fill('? ? ? ? ? ?')
        .with(1, '? ? ?$ ? ? ?')
        .with(4, 'cupboard cupboard ? ? ? ?')
        .with(5, 'cupboard cupboard ? ? ? mixer'),
      covers: { chest: Array(6).fill('000000').with(4, '000010') },
      walls: ['c4-d4=fence'],
      groups: [{ blocker: 'cupboard', at: 'a5:b6', layers: 5 }],
      goals: [
        { type: 'destroy', blocker: 'cupboard' },
        { type: 'break', blocker: 'chest' },
      ],
    });

    const moves = await solveFile(path);
    const game = createGame(level);
    await button(page, 'Play').tap();
    await atRest(page);
    await status(page, 'Advice').getByText('Match it like a gem, and it opens chests.').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await play(game, moves);
    expect(game.state.status).toBe('won');
    await button(page, 'Review').tap();
    await status(page, 'Review').getByText('Accuracy').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
  });
});
