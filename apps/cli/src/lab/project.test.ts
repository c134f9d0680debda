import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from '../testing/cli.js';

const project = `
rules: { preset: powerups, blockers: { vase: { place: loose, hitBy: [beside, blast] } } }
defaults: { colors: 5 }
order: [b, a]
targets: { a: 20-45%, default: 55-85% }
bot: casual
`;
const level = (count: number) =>
  `# Mine\nmoves: 14\nboard: |\n${'  ???????\n'.repeat(7)}goals:\n  - { type: collect, color: red, count: ${count} } # for now\n`;
const pack = { 'p/gemfall.yaml': project, 'p/a.yaml': level(20), 'p/b.yaml': level(90) };

it("analyzes, tunes and compares in a project's order, with its bot and its targets", async () => {
  const { run } = sandbox(pack);
  const expected = [
    { file: 'p/b.yaml', band: [0.55, 0.85] },
    { file: 'p/a.yaml', band: [0.2, 0.45] },
  ];
  expect((await run('tune p --out t --json')).rows).toMatchObject(expected.map((row) => ({ ...row, status: 'tuned' })));
  const { rows } = await run('analyze t --games 300 --seed 3 --json');
  expect(rows.map(({ bot, winRate, band }) => [bot, winRate > band[0] - 0.05 && winRate < band[1] + 0.05])).toEqual([
    ['casual', true],
    ['casual', true],
  ]);
  expect((await run('compare p t --games 20 --json')).rows).toMatchObject([
    { name: '', bot: 'casual', file: 't/b.yaml' },
    {},
  ]);
});

it('writes what the levers changed into the file, and keeps its comments', async () => {
  const { run, path } = sandbox({ 'a.yaml': `colors: 4 # few\n${level(30)}` });
  const { rows } = await run('tune a.yaml --win-rate 0.1-0.7 --moves 14 --counts 1 --vary colors --out t --json');
  expect(rows).toMatchObject([{ status: 'tuned', changes: expect.stringMatching(/^colours 4 → [56]$/) }]);
  expect(readFileSync(path('t/a.yaml'), 'utf8')).toBe(`colors: ${rows[0].edits[0].to} # few\n${level(30)}`);
});

it("generates into a project with its own obstacles, and takes a level's rules elsewhere", async () => {
  const { run, path } = sandbox(pack);
  expect((await run('generate --out p/new --goal break --json')).rows).toMatchObject([
    { bot: 'casual', band: [0.55, 0.85] },
  ]);
  const made = JSON.parse(readFileSync(path('p/new/level-001.json'), 'utf8'));
  expect([made.rules, made.goals[0]]).toEqual([undefined, { type: 'break', blocker: 'vase' }]);
  await run('generate --out other --rules-from p/a.yaml --goal break');
  expect(JSON.parse(readFileSync(path('other/level-001.json'), 'utf8')).rules).toMatchObject({
    preset: 'powerups',
    blockers: { vase: {} },
  });
});

it("names a project's bot that does not exist", async () => {
  const { run } = sandbox({ ...pack, 'p/gemfall.yaml': 'bot: clever' });
  expect(await run('analyze p')).toMatchObject({ status: 2, stderr: expect.stringContaining('no bot named "clever"') });
});

it("tunes a kit's file, and keeps its stars, which are in the kit's own points", async () => {
  const head =
    'MODE 1\nSIZE 7/7\nLIMIT 0/36\nCOLOR LIMIT 5\nSTARS 100/300/500\nCOLLECT COUNT 40/0\nCOLLECT ITEMS 1/0\n';
  const text = head + '10 10 10 10 10 10 10\n'.repeat(7);
  const { run, path } = sandbox({ '1.txt': text });
  const [{ moveLimit, changes }] = (await run('tune 1.txt --from jelly-garden --win-rate 0.4-0.9 --out t --json')).rows;
  expect(changes).toBe(`moves 36 → ${moveLimit}`);
  expect(readFileSync(path('t/1.txt'), 'utf8')).toBe(text.replace('0/36', `0/${moveLimit}`));
});
