import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { until } from './cli.js';

/** In CI a missing server fails the tests instead of skipping them. */
export const lacksRedis = !process.env.CI && spawnSync('redis-server', ['--version']).error !== undefined;

export const PASSWORD = 'hush-hush';

/** A Redis server on loopback for the length of one test. */
export async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', PASSWORD];
  const server = spawn('redis-server', args);
  onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stdout.on('data', (text) => {
    log += text;
  });
  await until(() => log.includes('Ready to accept'));
  return {
    port,
    url: `redis://:${PASSWORD}@127.0.0.1:${port}`,
    /** Runs one command, and gives the answer's lines. */
    ask: (...words: string[]) =>
      spawnSync('redis-cli', ['-p', String(port), ...words], {
        encoding: 'utf8',
        env: { ...process.env, REDISCLI_AUTH: PASSWORD },
      })
        .stdout.split('\n')
        .filter(Boolean),
    async stop() {
      server.kill('SIGKILL');
      await once(server, 'exit');
    },
  };
}
