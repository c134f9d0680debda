import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../../testing/cli.js';

const board = Array(6).fill('??????');
const level = (count: number, more = {}) => ({
  board,
  colors: 5,
  moves: 8,
  goals: [{ type: 'collect', color: 'red', count }],
  ...more,
});

it('prints a line for each file and bot, the same on any number of threads', async () => {
  const { run } = sandbox({ 'a.json': level(14), 'b.json': '{' });
  const [one, two] = await Promise.all(
    [1, 2].map((jobs) => run(`analyze a.json b.json --bot random --bot greedy --games 600 --json -j ${jobs}`)),
  );
  expect(two.stdout).toBe(one.stdout);
  const [random, greedy, bad] = one.rows;
  expect([random.bot, greedy.bot, bad.status, one.status]).toEqual(['random', 'greedy', 'error', 2]);
  expect(greedy).toMatchObject({
    file: 'a.json',
    games: 600,
    moveLimit: 8,
    skillGap: expect.closeTo(greedy.winRate - random.winRate),
  });
  expect(greedy.skillGap).toBeGreaterThan(0.1);
  expect(greedy).not.toHaveProperty('heat');
});

it('says when it stopped endless games, and writes CSV with no formula', async () => {
  const { run } = sandbox({ 'a.json': { board, name: '=1+1' } });
  const [table, csv] = await Promise.all(
    ['', ' --csv'].map((flag) => run(`analyze a.json --bot random --games 2${flag}`)),
  );
  expect(table.stdout).toContain('2 games stopped at 1,000 moves');
  expect(csv.stdout.split('\n')[1]).toMatch(/^a\.json,'=1\+1,random,2,0,0,/);
});

it('writes a self-contained report with spikes marked and names as text, also from resumed results', async () => {
  const name = '<script>alert("x")</script>';
  const { run, path } = sandbox({
    'l/1.json': level(3),
    'l/2.json': level(60, { name }),
    'l/3.json': level(3),
    'l/4.json': '{',
  });
  await run('analyze l --games 20 --out all.jsonl --report out/r.html');
  const page = readFileSync(path('out/r.html'), 'utf8');
  expect(page.match(/<article [^>]*>/g)).toEqual([
    '<article id="level-1">',
    '<article id="level-2" class="spiked">',
    '<article id="level-3">',
  ]);
  expect(page).toContain('&lt;script>alert(&quot;x&quot;)&lt;/script>');
  expect(page).toMatch(/Not measured:<\/b> l.4\.json/);
  expect(page).not.toMatch(/<script|<link|src=|url\(|https?:|NaN|undefined/);
  await run('analyze l --games 20 --out all.jsonl --resume --report again.html');
  expect(readFileSync(path('again.html'), 'utf8')).toBe(page);
});

it('does not take a level for the name of the report', async () => {
  const { run, path } = sandbox({ 'a.json': level(3), 'b.json': level(3) });
  expect(await run('analyze --report a.json b.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.html'),
  });
  expect(JSON.parse(readFileSync(path('a.json'), 'utf8'))).toEqual(level(3));
});

it('keeps an earlier report when no level was measured', async () => {
  const { run, path } = sandbox({ 'bad.json': '{', 'r.html': 'earlier' });
  expect((await run('analyze bad.json --report r.html')).status).toBe(2);
  expect(readFileSync(path('r.html'), 'utf8')).toBe('earlier');
});

it('warns once of fixed seeds, unless it plays them', async () => {
  const { run } = sandbox({ 'a.json': level(14, { seed: 4 }), 'b.json': level(14, { reseed: true }) });
  const [others, own] = await Promise.all(['', ' --own-seed'].map((flag) => run(`analyze . --games 5 --json${flag}`)));
  expect(others.stderr).toMatch(/^warning: a\.json has a fixed seed but was measured on other deals[^\n]*\n$/);
  expect([own.stderr, own.rows[0].worstSeed]).toEqual(['', 4]);
});

it('prints a line for each game, or for each seed', async () => {
  const { run } = sandbox({ 'a.json': level(14, { seed: 4 }) });
  const [summary, games, seeds] = await Promise.all(
    ['', ' --per-game', ' --rank-seeds 3'].map((flag) => run(`analyze a.json --bot casual --games 30 --json${flag}`)),
  );
  expect(games.rows.map(({ game }) => game)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect(games.rows.filter(({ won }) => won)).toHaveLength(summary.rows[0].wins);
  expect(seeds.rows.map(({ rank, games }) => [rank, games])).toEqual([
    [1, 30],
    [2, 30],
    [3, 30],
  ]);
  expect(seeds.rows.filter(({ own }) => own)).toMatchObject([{ levelSeed: 4 }]);
});

it('holds levels against a target, and ranks the summary for sorting', async () => {
  const { run, path } = sandbox({
    '1.json': level(14),
    '2.json': level(90),
    '3.json': level(1),
    '4.json': { board, moves: 1 },
  });
  const { stdout } = await run('analyze . --bot greedy --games 40 --win-rate 0.2-0.8 --report r.html');
  expect(stdout.match(/too \w+ for the target 20-80%/g)?.map((text) => text.slice(4, 8))).toEqual(['hard', 'easy']);
  const page = readFileSync(path('r.html'), 'utf8');
  const ranks = (name: string) =>
    [...page.matchAll(new RegExp(`--${name}:(\\d)`, 'g'))].map(([, rank]) => rank).join('');
  expect([ranks('up2'), ranks('down2')]).toEqual(['1023', '1203']);
  expect(page).toContain('class="series target"');
});

it('draws the cells that are left over, in the table and in the report', async () => {
  const stuck = { board: ['RRBRG'], jelly: ['12001'], refill: 'none', moves: 3, goals: [{ type: 'jelly' }] };
  const { run, path } = sandbox({ 'a.json': stuck });
  const { stdout } = await run('analyze a.json --bot greedy --games 3 --leftovers --report r.html');
  expect(stdout).toMatch(/a +b +c +d +e\n +1 +\. 100 +\. +\. 100\n/);
  expect(readFileSync(path('r.html'), 'utf8')).toContain('Leftovers by cell; most are at b1');
});
