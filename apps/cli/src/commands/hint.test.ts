import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { dealt, oneMove } from '../testing/levels.js';

test('a hint is the same whatever the hidden refill', async () => {
  const { run, write } = sandbox({ 'dealt.json': dealt(1) });
  const [{ board, legalMoves }] = (await run('replay dealt.json --json')).rows;
  write('a.json', dealt(1, { board }));
  const hints = await Promise.all([1, 2].map((seed) => run(`hint a.json --level-seed ${seed} --nodes 500 --json`)));
  const [first, second] = hints.map(({ rows: [{ move, reason, alternatives }] }) => ({ move, reason, alternatives }));
  expect(legalMoves).toContain(first.move);
  expect(second).toEqual(first);
});

test('people see the move on the board, and are told of a proved win', async () => {
  const { stdout } = await sandbox({ 'a.json': oneMove }).run('hint a.json --nodes 500');
  expect(stdout).toMatch(/\[B\]\[R\].*Try c1-d1 \(move d1 left\): .*a win in 1 move\./s);
});

test('a game that is over has no hint', async () => {
  const { status, rows } = await sandbox({ 'a.json': oneMove }).run('hint a.json --moves c1-d1 --json');
  expect([status, rows[0].status]).toEqual([2, 'error']);
});
