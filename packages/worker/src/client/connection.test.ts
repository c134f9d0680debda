import { parseLevel } from '@gemfall/core';
import { afterEach, expect, test, vi } from 'vitest';
import { WorkerError } from '../index.js';
import { faulty } from '../testing/plugins.mjs';
import { easyLevel, FOR_EVER, hardLevel, startClient, watchProgress } from '../testing/start-client.js';

afterEach(() => vi.useRealTimers());

const faultyLevel = (type: string) =>
  parseLevel({ board: Array(6).fill('??????'), goals: [{ type }] }, { plugins: [faulty] });

test('a terminated worker rejects all its pending calls and is replaced', async () => {
  const { client, workers } = startClient();
  const { onProgress, started } = watchProgress();
  const calls = [client.solve(hardLevel, { ...FOR_EVER, onProgress }), client.solve(hardLevel, FOR_EVER)];
  await started;
  workers[0].terminate();
  const rejected = { status: 'rejected', reason: new WorkerError("the solver's worker was terminated") };
  expect(await Promise.allSettled(calls)).toEqual([rejected, rejected]);
  expect((await client.solve(easyLevel)).status).toBe('solved');
  expect(workers).toHaveLength(2);
});

test('a crashed worker rejects its call and is replaced', async () => {
  const { client, workers } = startClient('./plugin-worker.mjs');
  await expect(client.solve(faultyLevel('crashes'), FOR_EVER)).rejects.toThrow('crashed: nobody catches this');
  expect((await client.solve(easyLevel)).status).toBe('solved');
  expect(workers).toHaveLength(2);
});

test('an error inside a job rejects that call alone, and the worker stays', async () => {
  const { client, workers } = startClient('./plugin-worker.mjs');
  await expect(client.solve(faultyLevel('throws'))).rejects.toThrow('a bug in the plugin');
  expect((await client.solve(easyLevel)).status).toBe('solved');
  expect(workers).toHaveLength(1);
});

test('a script that does not load rejects the call', async () => {
  const { client } = startClient('./missing.mjs');
  await expect(client.solve(easyLevel)).rejects.toBeInstanceOf(WorkerError);
});

test('a worker that dies without a word is given up on and replaced', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { client, workers } = startClient();
  await client.solve(easyLevel);
  await workers[0].thread.terminate();
  const call = client.solve(easyLevel);
  vi.advanceTimersByTime(10_000);
  await expect(call).rejects.toThrow('stopped answering');
  expect((await client.solve(easyLevel)).status).toBe('solved');
  expect(vi.getTimerCount()).toBe(0);
});

test('cancelling shortens the wait for a silent worker, once no other call needs it', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { client, workers } = startClient();
  await client.solve(easyLevel);
  await workers[0].thread.terminate();
  const controllers = [new AbortController(), new AbortController()];
  const onEnd = vi.fn();
  for (const { signal } of controllers) client.solve(easyLevel, { signal }).catch(onEnd);
  controllers[0].abort();
  await vi.advanceTimersByTimeAsync(3000);
  expect(onEnd).not.toHaveBeenCalled();
  controllers[1].abort();
  await vi.advanceTimersByTimeAsync(3000);
  expect(onEnd.mock.calls).toEqual(Array(2).fill([new WorkerError("the solver's worker stopped answering")]));
  expect((await client.solve(easyLevel)).status).toBe('solved');
});

test('a worker that is slow to load outlasts a cancel', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { client } = startClient();
  const call = client.solve(hardLevel, { ...FOR_EVER, signal: AbortSignal.abort() });
  vi.advanceTimersByTime(20_000);
  expect((await call).reason).toBe('cancelled');
});

test('a busy worker that still answers is left alone', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { client } = startClient();
  const controller = new AbortController();
  let seconds = 0;
  const onProgress = () => {
    vi.advanceTimersByTime(9000);
    seconds += 9;
    if (seconds > 20) controller.abort();
  };
  const result = await client.solve(hardLevel, { ...FOR_EVER, signal: controller.signal, onProgress });
  expect(result.reason).toBe('cancelled');
});
