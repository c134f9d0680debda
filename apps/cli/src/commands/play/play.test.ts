import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { dealt, oneMove } from '../../testing/levels.js';

test('a game is hinted, played, undone, redone, saved and opened again', async () => {
  const { run } = sandbox({ 'a.json': { ...oneMove, stars: [10, 20, 99] } });
  const { status, stdout } = await run('play a.json', { input: 'a2-b2\nhint\nC1 D1\nu\nu\nr\nsave\nquit\nundo\n' });
  expect(stdout).toMatch(
    /no match.*Try c1-d1.*You won! ★★☆.*Undone.*nothing to undo.*Redone.*Saved to saved-game.json.\n.*\n$/s,
  );
  expect(stdout.match(/Undone/g)).toHaveLength(1);
  expect(status).toBe(0);

  const reopened = await run('play saved-game.json', { input: 'undo\nsave\n' });
  expect(reopened.stdout).toMatch(/You won!.*Undone.*Saved to saved-game-2\.json/s);
});

test('saving never replaces a level', async () => {
  const { run, path } = sandbox({ 'a.json': oneMove });
  const { stdout } = await run('play a.json', { input: 'save a.json\nsave no/such/folder.json\n' });
  expect(stdout).toMatch(/a\.json exists and is not a saved game.*cannot write no\/such/s);
  expect(JSON.parse(readFileSync(path('a.json'), 'utf8'))).toEqual(oneMove);
});

test('taps and boosters are typed as moves are', async () => {
  const level = { rules: 'modern', refill: 'none', moves: 1, board: ['R| B| G(2) X'] };
  const input = 'c1\nA1\nmoves + 2\nHIT@d1\nbomb@\nb1\nsave me@home.json\n';
  const { stdout } = await sandbox({ 'a.json': level }).run('play a.json', { input });
  expect(stdout).toMatch(
    /illegal.*a1 clears 1.*Out of moves.*2 moves added.*hit@d1 clears 0.*not a booster.*A countdown ran out.*Saved to me@home/s,
  );
});

test('each attempt is dealt anew unless the level has a fixed seed', async () => {
  const { run } = sandbox({ 'none.json': dealt(0, { seed: undefined }), 'zero.json': dealt(0) });
  const dealsOf = async (file: string) => {
    const { stdout } = await run(`play ${file}`, { input: 'link\nrestart\nlink\n' });
    return new Set(stdout.match(/#game=\S+/g)).size;
  };
  expect(await Promise.all(['none.json', 'zero.json', 'none.json --level-seed 3'].map(dealsOf))).toEqual([2, 1, 1]);
});
