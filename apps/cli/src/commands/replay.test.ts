import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { oneMove } from '../testing/levels.js';

const layered = { ...oneMove, jelly: ['2100', '0000'], locks: ['0000', '0001'] };

test('JSON has each turn, the final board and its layers', async () => {
  const { rows } = await sandbox({ 'a.json': layered }).run('replay a.json --moves c1-d1 --json');
  expect(rows).toMatchObject([
    {
      status: 'won',
      score: 30,
      board: ['. . . B', 'G B Y G'],
      jelly: ['1000', '0000'],
      locks: ['0000', '0001'],
      legalMoves: [],
      turns: [{ move: 'c1-d1', rounds: 1, cleared: 3, score: 30, capped: false }],
    },
  ]);
});

test('--steps marks the cells of each round, and needs no colour', async () => {
  const env = { NO_COLOR: '1', FORCE_COLOR: '1' };
  const { stdout } = await sandbox({ 'a.json': layered }).run('replay a.json --moves c1-d1 --steps', { env });
  expect(stdout).toMatch(/Round 1: .*3 cleared for 30 points.*\n.*\n 1 \[R₂\] \[R₁\] \[R\] +B\n 2 +G +B +Y +G#\n/);
  expect(stdout).toContain('The game is won.');
  expect(stdout).not.toContain('\x1b');
});

test('an illegal move is named with its file and cause', async () => {
  const { status, stderr } = await sandbox({ 'a.json': oneMove }).run('replay a.json --moves a2-b2');
  expect(stderr).toMatch(/^error: a\.json: .*a2-b2.*no match\n$/);
  expect(status).toBe(2);
});

test('a drawn run is a warning, kept off standard output', async () => {
  const { status, rows, stderr } = await sandbox({ 'a.txt': 'RRR\nGBG\n' }).run('replay a.txt --json');
  expect(stderr).toMatch(/^warning: a\.txt: a run is drawn at a1 b1 c1/);
  expect([status, rows.length]).toEqual([0, 1]);
});
