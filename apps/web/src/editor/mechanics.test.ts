import { makeLevel, parseLevel } from '@gemfall/core';
import { analyze } from '@gemfall/solver';
import { expect, test } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { modernLevel } from './testing/ornate-level.js';
import { button, cell, drag, expectCell, exportFile, importFile, pick, textOf } from './testing/page.js';

const field = (page, name) => page.getByLabel(name, { exact: true });
const menu = (page, name) => page.getByRole('combobox', { name, exact: true });
const stored = (page) =>
  page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(':draft:'))[1]).data);

async function press(page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

describeInBrowser('modern mechanics in the editor', (open) => {
  test('the keyboard alone builds portals, walls and belts, and the overlay says where pieces go', async () => {
    const page = await open('#/editor');
    const take = async (brush, at, keys) => {
      await pick(page, brush);
      await cell(page, at).focus();
      await press(page, keys);
    };
    await take('Portal', 'a2', 'Space ArrowRight ArrowRight ArrowDown Space');
    await take('Wall', 'e4', 'Shift+ArrowLeft Space Shift+ArrowUp Shift+ArrowUp');
    await take('Belt', 'a8', 'Shift+ArrowRight Shift+ArrowUp Space End Space Escape ArrowUp Space Escape m');
    await take('Portal', 'g3', 'Space ArrowUp Space');
    await page.getByText('Not changed: portal g3-g2: it closes a loop').waitFor();
    await page.getByLabel('Show flow').check();
    await expectCell(page, 'c3, random gem, portal from a2, falls to c4');
    await expectCell(page, 'g6, random gem, falls to g7, slides to h7');

    await page.reload();
    await expectCell(page, 'h6, moss');
    expect(await stored(page)).toMatchObject({
      portals: ['a2-c3'],
      walls: ['e4-d4', 'e4-e5'],
      belts: [['a8', 'b8', 'b7', 'h7']],
    });
    await take('Belt', 'b7', 'Delete');
    await expectCell(page, 'b8, random gem, belt to h7');
  });

  test('the settings make a blocker, its spawner and its goal, and none is lost by a reload', async () => {
    const page = await open('#/editor');
    await pick(page, 'Blockers');
    await field(page, 'New blocker').fill('toffee');
    await menu(page, 'Kind').selectOption('loose');
    await button(page, 'Add a blocker').click();
    await field(page, 'Blast').uncheck();
    await button(page, 'More layers').click();
    await drag(page, 'c8', 'd8');
    await pick(page, 'Refill');
    await button(page, 'Add a spawner').click();
    await menu(page, 'Spawner 1 gives').selectOption({ label: 'Toffee' });
    await field(page, 'Chance a gem, %').pressSequentially('2.5');
    await page.getByRole('checkbox', { name: 'a1' }).uncheck();
    await pick(page, 'Source');
    await drag(page, 'd1', 'h1');
    await pick(page, 'Goals');
    await button(page, 'Add a goal').click();
    await field(page, 'Layers to take').fill('6');
    await pick(page, 'Rules');
    await field(page, 'Bombs go off twice').check();
    await pick(page, 'Specials');
    await page.getByText('Shapes that leave specials').click();
    await menu(page, 'Shape').selectOption('square');
    await menu(page, 'It leaves').selectOption({ label: 'Not a shape' });

    await page.reload();
    const file = makeLevel((await exportFile(page, 'YAML')).level);
    expect(file.board[7]).toBe('? ? T2 T2 ? ? ? ?');
    expect(file).toMatchObject({
      rules: {
        doubleBombs: true,
        shapes: { square: null },
        blockers: { toffee: { symbol: 'T', place: 'loose', hitBy: ['beside'] } },
      },
      sources: ['a1', 'b1', 'c1'],
      spawners: [{ piece: 'T', at: ['b1', 'c1'], every: 5, share: 0.025 }],
      goals: [{ type: 'collect' }, { type: 'break', blocker: 'toffee', count: 6 }],
    });
  });

  test('the settings make a special, a shape, a combo and a row with actions', async () => {
    const page = await open('#/editor');
    const within = (name: string) => page.getByRole('group', { name, exact: true });
    await pick(page, 'Specials');
    await field(page, 'New special').fill('nova');
    await page.getByRole('form', { name: 'Add a special' }).getByLabel('Kind').selectOption('colorless');
    await button(page, 'Add a special').click();
    await within('Special table').getByLabel('2 up, 1 left').check();
    await within('Special table').getByLabel('Targets it seeks').fill('2');
    await menu(page, 'Carries to each').selectOption('bomb');
    await page.getByText('Shapes that leave specials').click();
    await field(page, 'New shape').fill('hook');
    await button(page, 'Add a shape').click();
    await field(page, 'row 1, column 3').check();
    await menu(page, 'It leaves').selectOption('nova');
    await page.getByText('Combos', { exact: true }).click();
    await menu(page, 'Swapped with').selectOption('nova');
    await button(page, 'Give this pair an area').click();
    await within('Combo table').getByLabel('Whole rows').selectOption('3');
    expect(await seriousViolations(page)).toEqual([]);

    await pick(page, 'Blockers');
    await field(page, 'New blocker').fill('oven');
    await button(page, 'Add a blocker').click();
    await menu(page, 'Opens by').selectOption('fire');
    await menu(page, 'Of the kind').selectOption('nova');
    await field(page, 'Idle moves to act').fill('4');
    await page.getByText('When it is left alone').click();
    await button(page, 'Add an action').click();
    await button(page, 'Or something else').click();
    await menu(page, 'Or by chance').selectOption({ label: 'Jelly' });
    await page.getByText('Not changed: oven, when it is left alone, action 1').waitFor();
    await menu(page, 'Or by chance').selectOption({ label: 'Ice' });
    await within('thing 2').getByRole('button', { name: 'More layers of each' }).click();
    await menu(page, 'How many').selectOption('all');
    await field(page, 'Cells away, at most').fill('1');

    expect((await stored(page)).rules).toEqual({
      preset: 'modern',
      effects: {
        nova: {
          symbol: '/',
          colorless: true,
          area: { cells: ['#..', '.#.', '###', '.#.', '...'], seeks: 2, carries: 'bomb' },
        },
      },
      shapes: { hook: { cells: ['###', '#..', '#..'], priority: 40, reward: 'nova' } },
      combos: [{ pair: ['laser', 'nova'], area: { rows: 3, columns: 1 } }],
      blockers: {
        oven: {
          place: 'fixed',
          hitBy: [],
          opensBy: { type: 'fire', special: 'nova' },
          patience: 4,
          onIdle: [{ put: ['X', 'ice2'], count: 'all', within: 1 }],
        },
      },
    });
  });

  test('a refused file is read again through a legend, and a level with every key is kept whole', async () => {
    const page = await open('#/editor');
    await importFile(page, 'theirs.csv', 'apple,plum,#\n#,apple,plum');
    await page.getByRole('dialog').getByRole('alert').waitFor();
    await page.getByLabel('Legend').fill('apple=R, plum=P(7), #=X2');
    await button(page, 'Read that file again').click();
    await expectCell(page, 'b1, purple countdown at 7');
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await importFile(page, 'all.json', JSON.stringify(modernLevel));
    await page.getByLabel('Show flow').check();
    for (const name of ['Refill', 'Blockers']) {
      await pick(page, name);
      expect(await seriousViolations(page)).toEqual([]);
    }
    expect((await exportFile(page, 'Text')).level).toEqual(parseLevel(modernLevel));
  });

  test('a level far too hard for its limit gets a curve, and a limit that reaches the target', async () => {
    const page = await open('#/editor');
    await field(page, 'Move limit').fill('1');
    await expect.poll(textOf(page, 'Difficulty')).toMatch(/Win rate\s+\d%.*Limit \d\d? for 60%/s);
    await page.getByRole('img', { name: /^Win rate against move limit/ }).waitFor();
    await page.getByRole('button', { name: /^Limit/ }).click();
    const level = parseLevel(await stored(page));
    const rateAt = async (moves) => (await analyze({ ...level, moves }, { extraMoves: 0 })).winRate;
    expect(level.moves).toBeGreaterThan(6);
    expect(await rateAt(level.moves)).toBeGreaterThanOrEqual(0.6);
    expect(await rateAt(level.moves - 1)).toBeLessThan(0.6);
  });

  test('on a phone, a finding shows below the whole board as it is painted', async () => {
    const page = await open('#/editor', PHONE);
    for (const name of ['a8', 'b8', 'c8']) await cell(page, name).tap();
    const finding = page.getByRole('region', { name: 'Findings' }).getByText('a run is drawn at a8 b8 c8');
    const [text, board] = [await finding.boundingBox(), await page.getByRole('grid').boundingBox()];
    expect(board.y).toBeGreaterThan(0);
    expect(text.y).toBeGreaterThan(board.y + board.height);
    expect(text.y + text.height).toBeLessThanOrEqual(640);
  });
});
