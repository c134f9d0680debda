// BullMQ's keys never expire, and each build has its own queue, so whoever passes by clears up.
import type { Redis } from 'ioredis';
import { queueNameOf, readAdverts } from './protocol.js';

const QUEUE_KEY = /^bull:(gemfall-[0-9a-f]{16}):/;
/** A batch that misses a result sends the task again, so this only has to make that rare. */
const EVENT_LIFE_S = 60;

async function keysLike(redis: Redis, match: string): Promise<string[]> {
  const keys: string[] = [];
  for await (const found of redis.scanStream({ match, count: 1000 })) keys.push(...found);
  return keys;
}

/** All or nothing, and nothing if a task arrives meanwhile: half a queue would take tasks and never hand them out. */
async function removeQueue(redis: Redis, name: string): Promise<void> {
  await redis.watch(`bull:${name}:events`);
  const keys = await keysLike(redis, `bull:${name}:*`);
  await (keys.length > 0 ? redis.multi().unlink(keys).exec() : redis.unwatch());
}

/** Removes every queue that no worker serves. A batch that still waits on one sends its tasks again. */
export async function removeIdleQueues(redis: Redis): Promise<void> {
  const keys = await keysLike(redis, 'bull:gemfall-*');
  const served = (await readAdverts(redis)).map(queueNameOf);
  for (const name of new Set(keys.flatMap((key) => QUEUE_KEY.exec(key)?.[1] ?? []))) {
    if (!served.includes(name)) await removeQueue(redis, name);
  }
}

/** Drops old results from a queue's event stream. */
export async function trimEvents(redis: Redis, name: string): Promise<void> {
  const [seconds] = await redis.time();
  await redis.xtrim(`bull:${name}:events`, 'MINID', 1000 * (Number(seconds) - EVENT_LIFE_S));
}
