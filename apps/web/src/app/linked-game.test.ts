import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseLink } from '@gemfall/core/link';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../testing/browser.js';
import { TINY, WINNING_MOVES } from '../testing/levels.js';
import { atRest, button, drag, linkTo, pressMore } from '../testing/play.js';

const cli = fileURLToPath(new URL('../../../cli/dist/main.js', import.meta.url));

describeInBrowser('links', (open) => {
  it('open a solution from the command line as a replay', async () => {
    const printed = execFileSync(process.execPath, [cli, 'solve', '-', '--link', '--json'], {
      input: JSON.stringify(TINY),
    });
    const page = await open(new URL(JSON.parse(printed).link).hash);
    expect(await page.getByRole('group', { name: 'Replay' }).textContent()).toContain('0 of 2 played');
    await button(page, 'Auto-play').click();
    await page.getByRole('dialog', { name: 'Level complete!' }).waitFor();
  });

  it('carry the level and the moves so far, and keep a level’s name as text', async () => {
    const name = '<img src=x onerror=alert(1)>';
    const page = await open(linkTo({ ...TINY, name }), { permissions: ['clipboard-read', 'clipboard-write'] });
    expect(await page.getByRole('heading').textContent()).toContain(name);
    await drag(page, WINNING_MOVES[0]);
    await atRest(page);
    await pressMore(page, 'Copy a link to this game');
    await page.getByText('Link copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain('/some/sub-path/#game=');
    expect(parseLink(link)).toMatchObject({ level: { name }, moves: [WINNING_MOVES[0]] });
  });

  it('get a message and a way out when they are bad', async () => {
    const page = await open();
    const cases = [
      [linkTo(TINY).slice(0, -12), /cannot be opened.*link/],
      [linkTo(TINY, ['a1-b1']), /cannot be opened.*move 1, a1-b1, is illegal/],
      ['#/level/no-such-level', /Nothing here/],
    ];
    for (const [hash, message] of cases) {
      await page.evaluate((address) => location.assign(address), hash);
      await expect.poll(() => page.getByRole('alert').textContent()).toMatch(message);
    }
    await button(page, 'Level map').click();
    await page.getByRole('link', { name: 'Play level 1' }).waitFor();
  });
});
