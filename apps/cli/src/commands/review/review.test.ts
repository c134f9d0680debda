import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';

const trap = {
  board: ['R R B R', 'G G Y G'],
  rules: 'plain',
  refill: 'none',
  moves: 1,
  goals: [{ type: 'collect', color: 'red', count: 3 }],
};

test('a move that throws a proved win away is shown beside the better one', async () => {
  const { run } = sandbox({ 'a.json': trap });
  const [{ moves }] = (await run('review a.json --moves c2-d2 --json')).rows;
  expect(moves).toMatchObject([{ move: 'c2-d2', best: 'c1-d1', chance: 0, bestChance: 1, verdict: 'blunder' }]);
  const { stdout } = await run('review a.json --moves c2-d2');
  expect(stdout).toMatch(/100% +-100% +0% +0% .*blunder \(c1-d1\).*proved.*Better was c1-d1: wins.*\[B\]\[R\]/s);
});

test('the link to a review is itself a game to review', async () => {
  const { run, write } = sandbox({ 'a.json': trap });
  const [{ link, moves }] = (await run('review a.json --moves c1-d1 --link --json')).rows;
  expect(link).toMatch(/#game=1\..*&review=1$/);
  write('link.txt', link);
  expect((await run('review link.txt --json')).rows[0].moves).toEqual(moves);
});

test.each([
  ['', /no moves to review/],
  ['--moves a1-a2', /move 1.*a1-a2.*illegal/],
])('"%s" is refused with its cause', async (flags, message) => {
  const { status, rows } = await sandbox({ 'a.json': trap }).run(`review a.json --json ${flags}`.trim());
  expect([status, rows[0].message]).toEqual([2, expect.stringMatching(message)]);
});
