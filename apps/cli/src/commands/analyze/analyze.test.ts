import { readFileSync } from 'node:fs';
import { createGame, dealsAfresh } from '@gemfall/core';
import { parseLink } from '@gemfall/core/link';
import Papa from 'papaparse';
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
  expect(page).not.toMatch(/<script|<link|src=|url\(|https?:(?!\/\/localhost:5173\/)|NaN|undefined/);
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

it('plays the deal of a fixed seed, unless told otherwise', async () => {
  const { run } = sandbox({ 'a.json': level(14, { seed: 4 }), 'b.json': level(14) });
  const dealsWith = async (flags: string) =>
    (await run(`analyze . --bot greedy --games 5 --json${flags}`)).rows.flatMap(({ levelSeed, otherDeals }) => [
      levelSeed,
      otherDeals,
    ]);
  expect(await Promise.all(['', ' --many-deals', ' --own-seed', ' --level-seed 9'].map(dealsWith))).toEqual([
    [4, false, null, false],
    [null, true, null, false],
    [4, false, 0, false],
    [9, false, 9, false],
  ]);
});

it('adds stronger bots until one wins, unless the bots were named', async () => {
  const { run, path } = sandbox({ '1.json': level(3), '2.json': level(42), '3.json': level(900, { moves: 1 }) });
  const { rows } = await run('analyze . --games 30 --json --report r.html');
  const botsOn = (file: string) =>
    rows
      .filter((row) => row.file === file)
      .map(({ bot, wins, added }) => `${added ? '+' : ''}${bot}${wins ? ' won' : ''}`);
  expect(botsOn('1.json')).toEqual(['greedy won', 'casual won']);
  expect(botsOn('2.json').join()).toMatch(/^greedy,casual,(\+\w+,)*\+\w+ won$/);
  expect(botsOn('3.json')).toEqual(['greedy', 'casual', '+average', '+expert', '+hint']);
  expect(readFileSync(path('r.html'), 'utf8')).toMatch(/first won by \w+.*never won.*since no weaker bot won/s);
  expect((await run('analyze 3.json --bot greedy --games 5 --json')).rows).toHaveLength(1);
});

it('links the report to playing a level and to replaying its losses', async () => {
  const { run, path } = sandbox({ 'a.json': level(20) });
  const [{ worstSeed }] = (
    await run('analyze a.json --bot casual --games 30 --json --report r.html --page https://example.org/g')
  ).rows;
  const links = [
    ...readFileSync(path('r.html'), 'utf8').matchAll(/href="(https:\/\/example.org\/g#[^"]+)"[^>]*>([^<]+)/g),
  ];
  const opened = links.map(([, link, text]) => {
    const { level, moves } = parseLink(link);
    return [text, dealsAfresh(level), level.seed === worstSeed, createGame(level, { moves }).state.status];
  });
  expect(opened).toEqual([
    ['Play it', true, false, 'playing'],
    ['Replay a typical loss', false, false, 'lost'],
    ['Replay the worst seed', false, true, 'lost'],
    ['Play that seed', false, true, 'playing'],
  ]);
});

it.each(['--specials --booster bomb --skill --win-rate 0.2-0.4', '--per-game', '--per-limit', '--leftovers'])(
  'writes one value to a cell with --csv %s',
  async (flags) => {
    const { run } = sandbox({ 'a.json': level(12, { goals: [...level(12).goals, { type: 'score', count: 900 }] }) });
    const { data, errors } = Papa.parse<string[]>(
      (await run(`analyze a.json --bot greedy --games 30 --csv ${flags}`)).stdout.trim(),
    );
    expect([errors, data.length > 1, new Set(data.map(({ length }) => length)).size]).toEqual([[], true, 1]);
    expect(
      data
        .slice(1)
        .flat()
        .filter((cell) => Number.isNaN(Number(cell)) && !/^([a-z. ]+|[a-f]\d)$/.test(cell)),
    ).toEqual([]);
  },
);

it("suggests a limit for the level's own target, and gives no share of a few losses", async () => {
  const { run } = sandbox({ 'a.json': level(14, { moves: 13 }) });
  const [row] = (await run('analyze a.json --bot greedy --win-rate 0.2-0.4 --json')).rows;
  expect([row.targetWinRate, row.suggestedMoves]).toEqual([
    0.3,
    row.winRateByMoves.findIndex((rate: number) => rate >= 0.3),
  ]);
  const { stdout } = await run('analyze a.json --bot greedy --games 100');
  expect(stdout).toMatch(/only \d+ games? lost/);
  expect(stdout).not.toMatch(/near misses|a loss leaves/);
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
  const { stdout } = await run('analyze a.json --bot greedy --games 20 --leftovers --report r.html');
  expect(stdout).toMatch(/a +b +c +d +e\n +1 +\. 100 +\. +\. 100\n/);
  expect(readFileSync(path('r.html'), 'utf8')).toContain('Leftovers by cell; most are at b1');
});

it('shows no stars that rest on a handful of wins', async () => {
  const { run } = sandbox({ 'a.txt': `moves: 20\ngoal: collect red 5\n${'??????\n'.repeat(6)}` });
  expect((await run('analyze a.txt --bot greedy --games 19')).stdout).not.toContain('stars');
  expect((await run('analyze a.txt --bot greedy --games 30')).stdout).toContain('stars');
});
