import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sandbox, until } from '../../testing/cli.js';
import { oneMove } from '../../testing/levels.js';
import { lacksRedis, startRedis } from '../../testing/redis.js';

describe.skipIf(lacksRedis)('on a real Redis server', () => {
  test.each([
    ['ACL SETUSER default -@scripting', /refused: NOPERM .*'eval/],
    ['ACL SETUSER default -xread', /refused: NOPERM .*'xread/],
    ['CONFIG SET maxmemory 1', /refused: .*OOM command not allowed/],
  ])('after %s, a batch ends with the reason', async (command, reason) => {
    const { url, ask } = await startRedis();
    expect(ask(...command.split(' '))).toEqual(['OK']);
    const { status, stderr } = await sandbox({ 'a.json': oneMove }).run(`solve a.json --queue ${url}`);
    expect(stderr).toMatch(reason);
    expect(status).toBe(2);
  });

  test('a worker that may run no script ends with the reason, and is no longer listed', async () => {
    const { url, ask } = await startRedis();
    ask('ACL', 'SETUSER', 'default', '-@scripting');
    const { status, stderr } = await sandbox().run(`worker --jobs 1 --queue ${url}`);
    expect(stderr).toContain('refused: NOPERM');
    expect([status, ask('KEYS', '*')]).toEqual([2, []]);
  });

  test('SIGTERM takes back the waiting tasks', async () => {
    const { url, ask } = await startRedis();
    const { child, ended } = sandbox({ 'a.json': oneMove }).start(`solve a.json --queue ${url}`);
    await until(() => ask('KEYS', '*:wait').length > 0);
    child.kill('SIGTERM');
    expect([(await ended).status, ask('KEYS', '*')]).toEqual([143, []]);
  });

  test('old results and idle queues go, and what others keep stays', async () => {
    const { url, ask } = await startRedis();
    const box = sandbox({ 'a.json': oneMove });
    ask('XADD', 'bull:gemfall-0123456789abcdef:events', '*', 'event', 'drained');
    ask('SET', 'bull:mail:id', '1');
    const worker = box.start(`worker --jobs 1 --lease 1 --queue ${url}`);
    await until(() => worker.output.stderr.includes('is serving'));
    expect(ask('KEYS', '*0123456789abcdef*')).toEqual([]);

    expect((await box.run(`solve a.json --queue ${url}`)).status).toBe(0);
    const [events] = ask('KEYS', '*:events');
    ask('DEL', events);
    ask('XADD', events, '1-1', 'event', 'drained');
    await until(() => ask('XRANGE', events, '1-1', '1-1').length === 0);

    worker.child.kill('SIGTERM');
    await worker.ended;
    expect(ask('KEYS', '*')).toEqual(['bull:mail:id']);
  });

  test('a second run on one --out is refused, and the first leaves no lock', async () => {
    const { url, ask } = await startRedis();
    const box = sandbox({ 'a.json': oneMove });
    // With no worker, the first run holds the file for as long as the test needs.
    const first = box.start(`solve a.json --out out.jsonl --queue ${url}`);
    await until(() => ask('KEYS', '*:wait').length > 0);
    const second = await box.run('solve a.json --out out.jsonl --resume');
    expect([second.status, second.stderr]).toEqual([2, 'error: --out out.jsonl: another run is writing to it\n']);
    first.child.kill('SIGINT');
    expect((await first.ended).status).toBe(130);
    expect(existsSync(box.path('out.jsonl.lock'))).toBe(false);
  });
});

test('rediss:// names the server that it wants', async () => {
  const names: string[] = [];
  const server = createServer({
    SNICallback(name, answer) {
      names.push(name);
      answer(new Error('no certificate'));
    },
  }).listen(0, 'localhost');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await sandbox().run(`worker --queue rediss://localhost:${(server.address() as AddressInfo).port}`);
  expect(names[0]).toBe('localhost');
});
