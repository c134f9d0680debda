import { expect, test } from 'vitest';
import { sandbox } from '../testing/cli.js';
import { dealt } from '../testing/levels.js';

const files = {
  'a.json': dealt(1, { moves: 5, goals: [{ type: 'score', count: 300 }] }),
  'bot.mjs': "export default { name: 'first', choose: ({ legalMoves }) => legalMoves[0] };",
};

test("a plugin's bot plays the same games on threads", async () => {
  const { run } = sandbox(files);
  const analyze = async (jobs: number) =>
    (await run(`analyze a.json --plugin bot.mjs --bot first --games 300 --jobs ${jobs} --json`)).rows[0];
  const [one, two] = [await analyze(1), await analyze(2)];
  expect(one).toMatchObject({ bot: 'first', games: 300 });
  expect([two.wins, two.meanScore]).toEqual([one.wins, one.meanScore]);
});

test('levels made with it do not need the plugin', async () => {
  const { run } = sandbox(files);
  const made = await run('generate --out pack --plugin bot.mjs --bot first --size 5 --goal score --json');
  expect(made.rows[0].bot).toBe('first');
  expect((await run('check pack')).status).toBe(0);
});

test('an unknown bot is refused, with the known ones', async () => {
  const { status, stderr } = await sandbox(files).run('analyze a.json --plugin bot.mjs --bot second');
  expect(status).toBe(2);
  expect(stderr).toMatch(/no bot named "second".*skill-100, first/);
});
