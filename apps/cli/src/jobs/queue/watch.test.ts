import { afterEach, expect, test, vi } from 'vitest';
import * as streams from '../../output/streams.js';
import * as protocol from './protocol.js';
import type { Server } from './server.js';
import { Watch } from './watch.js';

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const kind = { version: '1.0.0', plugins: 'none' };
const advertise = (...adverts: protocol.Advert[]) => vi.spyOn(protocol, 'readAdverts').mockResolvedValue(adverts);

function startWatch() {
  vi.useFakeTimers();
  vi.spyOn(streams, 'printNote').mockReturnValue();
  return new Watch({ name: 'redis://server' } as Server, kind);
}

test('only fitting workers are counted', async () => {
  advertise({ ...kind, jobs: 2 }, { ...kind, jobs: 3 }, { ...kind, version: '2.0.0', jobs: 8 });
  expect(await startWatch().countThreads()).toBe(5);
});

test('a worker with other plugins is an error when it is the only one', async () => {
  advertise({ ...kind, plugins: 'abc', jobs: 1 });
  await expect(startWatch().countThreads()).rejects.toThrow('has other plugins');
});

test('a batch waits a minute for a worker, and no longer', async () => {
  const watch = startWatch();
  advertise();
  vi.advanceTimersByTime(59_000);
  expect(await watch.countThreads()).toBe(0);
  vi.advanceTimersByTime(2000);
  await expect(watch.countThreads()).rejects.toThrow('no worker served redis://server for 60 s');
});

test('a server may be away briefly, but not for good', async () => {
  const watch = startWatch();
  vi.spyOn(protocol, 'readAdverts').mockRejectedValue(new Error('closed'));
  vi.advanceTimersByTime(10_000);
  expect(await watch.countThreads()).toBe(0);
  vi.advanceTimersByTime(10_000);
  await expect(watch.countThreads()).rejects.toThrow('lost the queue at redis://server');
});
