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

const modern = {
  rules: { preset: 'modern', blockers: { fog: { place: 'cover', hitBy: ['blast'] } } },
  refill: 'none',
  board: ['M G Y(3) R| D2 P O', 'S P O Y G B W'],
  covers: { ice: ['0000000', '0200000'], fog: ['0000000', '0000000'] },
  paint: ['0001000', '0000000'],
  walls: ['a1-a2', 'b2-c2'],
  portals: ['f2-g1'],
  belts: [['f1', 'g1']],
};

test('JSON has a turn for each booster and tap, and every cover that the level names', async () => {
  const { rows } = await sandbox({ 'a.json': modern }).run('replay a.json --moves hit@e1,d1 --json');
  expect(rows).toMatchObject([
    {
      board: ['M M Y(2) . D O P', 'S P O . G B W'],
      covers: modern.covers,
      paint: ['0001000', '0001000'],
      turns: [
        { move: 'hit@e1', rounds: 1, cleared: 0 },
        { move: 'd1', rounds: 1, cleared: 2 },
      ],
    },
  ]);
});

test('a modern board has its marks and their key, and each step is told', async () => {
  const { stdout } = await sandbox({ 'a.json': modern }).run('replay a.json --moves bomb@f2,d1 --steps');
  expect(stdout).toMatch(/ 1 +M +G +Y\(3\) +R\|° +D2 +P→ +O←\n +━+\n 2 +S +Pi2 +┃ O/);
  expect(stdout).toContain('1. bomb@f2: f2 becomes a bomb');
  expect(stdout).toContain('the belts move; moss spreads to b1; the countdown at c1 drops to 2');
  expect(stdout).toMatch(/Round 1: the column laser at d1 fires; painted: d2.*Belts: .*Spreading: /s);
  for (const entry of ['D barrel', 'M moss', 'i under ice', '° painted', '┃━ wall', '1» portal', '→← belt'])
    expect(stdout).toContain(entry);
});
