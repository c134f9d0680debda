import { createGame, parseLevel } from '@gemfall/core';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, seriousViolations } from '../testing/browser.js';
import { atRest, button, cell, linkTo, pressMore, status } from '../testing/play.js';
import { describeAim } from './narration.js';

const FILE = {
  name: 'Pantry',
  seed: 1,
  moves: 12,
  colors: 4,
  rules: { preset: 'powerups', catalogue: ['cupboard', 'mailbox'] },
  board: ['? ? ? ? ? ?', '? ? + ? ? ?', '? ? ? ? ? ?', 'cupboard cupboard ? ? ? ?', 'cupboard cupboard ? ? ? mailbox'],
  groups: [{ blocker: 'cupboard', at: 'a4:b5', layers: 1 }],
  goals: [
    { type: 'destroy', blocker: 'cupboard' },
    { type: 'break', blocker: 'mailbox', count: 2 },
  ],
};

it('words a goal of one group, and one of a blocker that never breaks', () => {
  const level = parseLevel(FILE);
  expect(describeAim(level, createGame(level).state)).toBe('Clear the cupboard and hit the mailboxes 2 times.');
});

describeInBrowser('a level with obstacles', (open) => {
  it('counts a hammered group in the goal bar, and is hinted, solved and won', async () => {
    const page = await open(linkTo(FILE), { ...PHONE, reducedMotion: 'no-preference' });
    const goals = () => page.locator('.hud .goal .unseen').allTextContents();
    await atRest(page);
    expect((await goals())[0]).toBe('cupboards: 1 to go');
    await button(page, 'Hammer').tap();
    const flight = page.locator('.flier').first().waitFor({ state: 'attached' });
    await cell(page, 'b5').tap();
    await flight;
    await expect.poll(async () => (await goals())[0]).toBe('cupboards: done');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await button(page, 'Hint').tap();
    await status(page, 'Advice')
      .getByText(/(Move|Tap) the/)
      .waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await pressMore(page, 'Solver');
    await button(page, 'Solve').tap();
    await button(page, 'Auto-play').tap();
    await page.getByRole('dialog', { name: 'Level complete!' }).waitFor();
  });
});
