import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sandbox } from '../../testing/cli.js';
import { reds, startStudio, studioOn } from './testing/studio.js';

const YAML = `# The first boss.
moves: 20 # it was 25
colors: 5
board: ["??????", "??????", "??????", "??????", "??????", "??????"]
goals: [{ type: collect, color: red, count: 20 }]
`;
const PROJECT = `# Episode one.
bot: casual
order: [b, a]
targets:
  a: 0.3-0.5 # hard
`;
const PACK = { 'pack/a.yaml': YAML, 'pack/b.json': reds(10), 'pack/c.json': reds(30), 'pack/gemfall.yaml': PROJECT };
const isWindows = process.platform === 'win32';

test("lists a pack in its project's order, with the figures of analyze, and a fault where a level has one", async () => {
  const studio = await studioOn({ ...PACK, 'pack/d.json': '{"board": ', 'pack/e.json': reds(9, { par: 30 }) });
  const { files, targets, bot, of } = await studio.measured();
  expect([files, targets, bot]).toEqual([
    ['b.json', 'a.yaml', 'c.json', 'd.json', 'e.json'],
    { 'a.yaml': [0.3, 0.5] },
    'casual',
  ]);
  const [row] = (await studio.run('analyze pack/a.yaml --games 40 --json')).rows;
  expect([row.bot, of['a.yaml'].figure.winRate]).toEqual(['casual', row.winRate]);
  expect(of['d.json']).toMatchObject({ fault: expect.stringContaining('line 1'), figure: null });
  expect(of['e.json'].remarks[0].message).toContain('par');
});

test('follows the disk, the project too', async () => {
  const studio = await studioOn(PACK);
  await studio.measured();
  studio.write('pack/b.json', reds(900));
  studio.write('pack/more/f.json', reds(3));
  rmSync(studio.path('pack/c.json'));
  const { files } = await studio.packWhen(
    ({ of }) => of['b.json'].figure?.winRate === 0 && of['more/f.json'] && !of['c.json'],
  );
  expect(files).toEqual(['b.json', 'a.yaml', 'more/f.json']);
  studio.write('pack/gemfall.yaml', 'order: 7');
  expect((await studio.packWhen(({ fault }) => fault)).files).toHaveLength(3);
  studio.write('pack/gemfall.yaml', 'defaults: { name: Shared }');
  expect((await studio.packWhen(({ of }) => of['b.json'].name)).fault).toBeNull();
});

test.skipIf(isWindows)('ends cleanly at Ctrl-C, and starts again on the same port with its figures', async () => {
  const first = await studioOn(PACK);
  const { of } = await first.measured();
  first.child.kill('SIGINT');
  expect(await first.ended).toMatchObject({ status: 0, said: expect.stringMatching(/stopped\.\n$/) });
  first.write('pack/renamed.yaml', `# A comment changes no figure.\n${YAML}`);
  const cache = JSON.parse(first.text('pack/.gemfall/figures.json'));
  for (const [, figure] of cache.figures) figure.winRate += 10;
  first.write('pack/.gemfall/figures.json', cache);
  first.write('pack/c.json', reds(31));

  const second = await startStudio(first);
  const again = (await second.measured()).of;
  expect(again['renamed.yaml'].figure.winRate).toBe(of['a.yaml'].figure.winRate + 10);
  expect(again['c.json'].figure.winRate).toBeLessThanOrEqual(1);
  expect(new URL(second.address).port).toBe(new URL(first.address).port);
  expect(second.address).not.toBe(first.address);
});

test('a save changes only what was edited', async () => {
  const { call, edit, text } = await studioOn(PACK);
  await call('save', await edit('a.yaml', { moves: 18 }));
  expect(text('pack/a.yaml')).toBe(YAML.replace('20 #', '18 #'));
});

test.each([
  ['mine', 'moves: 18', 'moves: 33'],
  ['theirs', 'moves: 33', 'moves: 18'],
])('when both sides changed and %s is kept, the other can be brought back', async (keep, kept, other) => {
  const { call, edit, text, write, pack } = await studioOn(PACK);
  const mine = await edit('a.yaml', { moves: 18 });
  write('pack/a.yaml', YAML.replace('moves: 20', 'moves: 33'));
  expect(await call('save', mine)).toBeNull();
  expect(text('pack/a.yaml')).toContain('moves: 33');
  await call('settle', { ...mine, keep });
  expect(await call('restore', { ids: [(await pack()).deleted[0].id] })).toEqual({ files: ['a-restored.yaml'] });
  expect(['a', 'a-restored'].map((name) => text(`pack/${name}.yaml`))).toEqual(
    [kept, other].map((moves) => YAML.replace('moves: 20', moves)),
  );
});

test.skipIf(isWindows)('a full disk leaves every file as it was, and the studio running', async () => {
  const { call, edit, text, names, measured } = await studioOn(PACK, { room: 0 });
  const answers = [
    await call('save', await edit('a.yaml', { moves: 18 })),
    await call('aim', { files: ['b.json'], band: [0.1, 0.2] }),
    await call('remove', { files: ['a.yaml'] }),
    await call('add', { after: 'a.yaml', levels: [{ level: reds(5), band: [0.1, 0.2] }] }),
  ];
  for (const answer of answers) expect(answer).toEqual({ fault: expect.stringContaining('cannot write') });
  expect([text('pack/a.yaml'), text('pack/gemfall.yaml')]).toEqual([YAML, PROJECT]);
  expect(names()).toEqual(['a.yaml', 'b.json', 'c.json', 'gemfall.yaml']);
  expect((await measured()).files).toHaveLength(3);
});

test("order and targets are written into the project, in the designer's spelling", async () => {
  const { call, text, pack } = await studioOn(PACK);
  await call('move', { files: ['c.json'], before: 'a.yaml' });
  await call('aim', { files: ['a.yaml'], band: [0.35, 0.55] });
  expect(text('pack/gemfall.yaml')).toBe(PROJECT.replace('b, a', 'b, c.json, a').replace('0.3-0.5', '0.35-0.55'));
  expect((await pack()).files).toEqual(['b.json', 'c.json', 'a.yaml']);
});

test('a folder with no project gets one when it is first ordered', async () => {
  const { call, run } = await studioOn({ 'pack/1.json': reds(5), 'pack/2.json': reds(6) });
  await call('move', { files: ['1.json'], before: null });
  expect((await run('check pack --json')).rows.map(({ file }) => file.slice(5))).toEqual(['2.json', '1.json']);
});

test('undoing a deletion brings back the bytes, the place and the target', async () => {
  const { call, text, pack, run } = await studioOn(PACK);
  const before = await pack();
  const { ids } = await call('remove', { files: ['b.json', 'a.yaml'] });
  expect(await run('check pack --json')).toMatchObject({
    rows: [{ file: expect.stringContaining('c.json') }],
    stderr: '',
  });
  await call('restore', { ids });
  expect(await pack()).toMatchObject({ files: before.files, targets: before.targets, deleted: [] });
  expect([text('pack/a.yaml'), text('pack/gemfall.yaml')]).toEqual([YAML, PROJECT]);
  expect(await call('restore', { ids })).toEqual({ fault: 'it has been brought back already' });
});

test('a deletion that is undone after other changes keeps those too', async () => {
  const { call, pack } = await studioOn(PACK);
  const { ids } = await call('remove', { files: ['a.yaml'] });
  await call('aim', { files: ['b.json'], band: [0.1, 0.2] });
  await call('restore', { ids });
  expect(await pack()).toMatchObject({
    files: ['b.json', 'a.yaml', 'c.json'],
    targets: { 'a.yaml': [0.3, 0.5], 'b.json': [0.1, 0.2] },
  });
});

test('a duplicate has the same bytes and target, and comes next', async () => {
  const { call, text, pack } = await studioOn(PACK);
  await call('copy', { file: 'a.yaml' });
  expect(text('pack/a-copy.yaml')).toBe(YAML);
  expect(await pack()).toMatchObject({
    files: ['b.json', 'a.yaml', 'a-copy.yaml', 'c.json'],
    targets: { 'a-copy.yaml': [0.3, 0.5] },
  });
});

test('what version 1 deleted can be brought back', async () => {
  const { call, pack } = await studioOn({
    'pack/2.json': reds(5),
    'pack/.gemfall/deleted/x/about.json': readFileSync(new URL('fixtures/deleted-v1.json', import.meta.url)),
    'pack/.gemfall/deleted/x/level': reds(6),
  });
  await call('restore', { ids: ['x'] });
  expect(await pack()).toMatchObject({ files: ['old/3.json', '2.json'], targets: { 'old/3.json': [0.3, 0.45] } });
});

test('generates into a gap, and shows a loss that replays as one', async () => {
  const { call, pack, write, run } = await studioOn(PACK);
  const band = [0.3, 0.7];
  const { level, winRate } = await call('generate', { like: 'b.json', band, seed: 1 });
  expect([level.board.length, winRate >= 0.3 && winRate <= 0.7]).toEqual([6, true]);
  await call('add', { after: 'b.json', levels: [level, level].map((each) => ({ level: each, band })) });
  expect(await pack()).toMatchObject({
    files: ['b.json', 'b-new.json', 'b-new-2.json', 'a.yaml', 'c.json'],
    targets: { 'b-new-2.json': band },
  });
  const loss = await call('loss', { file: 'c.json' });
  write('loss.json', loss.level);
  expect((await run(['replay', 'loss.json', '--json', '--moves', loss.moves.join(' ')])).rows[0].status).toBe('lost');
});

test.each([
  ['a grid too cramped to copy', 'targets: { default: 0.3-0.7 }', `moves: 18\n${'??????\n'.repeat(6)}`, /^goal/m],
  [
    "a kit's file",
    'targets: { default: 0.3-0.7 }\nfiles: { from: jelly-garden }',
    `MODE 0\nSIZE 7/7\nLIMIT 0/20\nCOLOR LIMIT 5\nSTARS 100/300/500\n${'10 10 10 10 10 10 10\n'.repeat(7)}`,
    /^MODE/,
  ],
])('generates beside %s, in its form', async (_, project, neighbour, form) => {
  const { call, text } = await studioOn({ 'pack/gemfall.yaml': project, 'pack/1.txt': neighbour });
  const band = [0.3, 0.7];
  const { level } = await call('generate', { like: '1.txt', band, seed: 1 });
  expect(await call('add', { after: '1.txt', levels: [{ level, band }] })).toEqual({ files: ['1-new.txt'] });
  expect(text('pack/1-new.txt')).toMatch(form);
  // The default is its target already.
  expect(text('pack/gemfall.yaml')).not.toContain('.txt: ');
});

test('names a folder that is not one', async () => {
  const { run } = sandbox({ 'a.json': reds(5) });
  expect(await run('studio nowhere')).toMatchObject({ status: 2, stderr: 'error: nowhere: no such file or folder\n' });
  expect((await run('studio a.json')).stderr).toContain('a.json: it is a file');
});
