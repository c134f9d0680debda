import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT, sandbox, until } from '../../testing/cli.js';
import { anyGem, anyGemPlugin, oneMove, withoutTimes } from '../../testing/levels.js';
import { lacksRedis, PASSWORD, startRedis } from '../../testing/redis.js';

async function startWorker(box: ReturnType<typeof sandbox>, args: string, options = {}) {
  const worker = box.start(`worker --jobs 1 ${args}`, options);
  await until(() => worker.output.stderr.includes('is serving'));
  return worker;
}

describe.skipIf(lacksRedis)('on a real Redis server', () => {
  test('two workers, one killed in the middle of a task, give the results of a local run', async () => {
    const { url } = await startRedis();
    const stall = `if (process.env.STALL) { fs.writeFileSync('stalled', ''); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }`;
    const levels = Object.fromEntries([1, 2, 3, 4].map((seed) => [`pack/${seed}.json`, anyGem(seed)]));
    const box = sandbox({ ...levels, 'pack/5.json': '{', 'any.mjs': anyGemPlugin(stall) });
    const solve = 'solve pack --plugin any.mjs --nodes 5000 --json';
    const serve = `--queue ${url} --plugin any.mjs --lease 1`;

    const doomed = await startWorker(box, serve, { env: { STALL: '1' } });
    const queued = box.start(`${solve} --queue ${url}`);
    await until(() => existsSync(box.path('stalled')));
    doomed.child.kill('SIGKILL');
    const survivor = await startWorker(box, serve);

    const [local, remote] = await Promise.all([box.run(solve), queued.ended]);
    expect(local.rows.map(({ status }) => status)).toEqual(['solved', 'solved', 'solved', 'solved', 'error']);
    expect(withoutTimes(remote.rows)).toEqual(withoutTimes(local.rows));

    const analyze = 'analyze pack/1.json pack/2.json --plugin any.mjs --bot random --games 60 --json';
    const [here, there] = await Promise.all([box.run(analyze), box.run(`${analyze} --queue ${url}`)]);
    expect(there.rows).toMatchObject([{ games: 60 }, { games: 60 }]);
    expect(there.rows).toEqual(here.rows);

    survivor.child.kill('SIGTERM');
    const { status, stderr } = await survivor.ended;
    expect(status).toBe(0);
    expect(stderr).toContain('Took back a task');
    expect(stderr + remote.stderr).not.toContain(PASSWORD);
  });

  test('a worker of another version is named, and gets no work', async () => {
    const { url } = await startRedis();
    const box = sandbox({ 'a.json': oneMove });
    cpSync(BUILT, box.path('old'), { recursive: true });
    symlinkSync(join(BUILT, '../node_modules'), box.path('node_modules'), 'junction');
    box.write('old/package.json', {
      ...JSON.parse(readFileSync(join(BUILT, 'package.json'), 'utf8')),
      version: '0.0.0-old',
    });
    await startWorker(box, `--queue ${url}`, { built: box.path('old') });

    const { status, stdout, stderr } = await box.run(`solve a.json --json --queue ${url}`);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/runs gemfall 0\.0\.0-old, and this is version \d/);
  });

  test('a wrong password and a stopped server are clear errors that show no password', async () => {
    const { url, port, stop } = await startRedis();
    const { run } = sandbox({ 'a.json': oneMove });
    const refused = await run(`worker --queue ${url.replace(PASSWORD, `${PASSWORD}-typo`)}`);
    await stop();
    const unreachable = await run(`solve a.json --queue ${url}`);

    expect(refused.stderr).toContain(`cannot use the queue at redis://127.0.0.1:${port}: WRONGPASS`);
    expect(unreachable.stderr).toContain(`cannot use the queue at redis://127.0.0.1:${port}: connect ECONNREFUSED`);
    expect([refused.status, unreachable.status]).toEqual([2, 2]);
    expect(refused.stderr + unreachable.stderr).not.toContain(PASSWORD);
  });
});

test.each([`--queue redis://:${PASSWORD}/x@nowhere.invalid`, `--qeue=redis://:${PASSWORD}@nowhere.invalid`])(
  'a mistake in %s does not echo the password',
  async (option) => {
    const { status, stderr } = await sandbox({ 'a.json': oneMove }).run(`solve a.json ${option}`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/--queue takes redis:|unknown option/);
    expect(stderr).not.toContain(PASSWORD);
  },
);
