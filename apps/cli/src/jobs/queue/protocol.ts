import { deserialize, serialize } from 'node:v8';
import type { Redis } from 'ioredis';
import { fingerprint, pluginsFingerprint } from '../../batch/fingerprint.js';
import { buildVersion } from '../../build.js';
import type { PluginOptions } from '../../options/shared.js';

/** What a worker must share with a batch for its results to be the batch's own. */
export interface Kind {
  readonly version: string;
  readonly plugins: string;
}

/** How a worker shows itself. Every release must go on reading this, to be able to name the others. */
export interface Advert extends Kind {
  readonly jobs: number;
}

const ROSTER = 'gemfall:workers';

export const kindOf = ({ plugin }: PluginOptions): Kind => ({
  version: buildVersion(),
  plugins: pluginsFingerprint(plugin),
});

/** Each kind has its own queue, so a worker never even sees a task that it would do differently. */
export const queueNameOf = ({ version, plugins }: Kind): string => `gemfall-${fingerprint(`${version} ${plugins}`)}`;

/** BullMQ carries JSON, which would lose typed arrays and Infinity. */
export const pack = (value: unknown): string => serialize(value).toString('base64');
export const unpack = <Value>(text: string): Value => deserialize(Buffer.from(text, 'base64'));

export async function advertise(redis: Redis, id: string, advert: Advert, lastsMs: number): Promise<void> {
  // Not in a transaction, whose refusal would not say why.
  await redis.set(`${ROSTER}:${id}`, JSON.stringify(advert), 'PX', lastsMs);
  await redis.sadd(ROSTER, id);
}

export async function withdraw(redis: Redis, id: string): Promise<void> {
  await redis.multi().del(`${ROSTER}:${id}`).srem(ROSTER, id).exec();
}

export async function readAdverts(redis: Redis): Promise<Advert[]> {
  const ids = await redis.smembers(ROSTER);
  const texts = ids.length > 0 ? await redis.mget(ids.map((id) => `${ROSTER}:${id}`)) : [];
  const expired = ids.filter((_, index) => texts[index] === null);
  if (expired.length > 0) await redis.srem(ROSTER, expired);
  return texts.flatMap((text) => (text === null ? [] : [JSON.parse(text)]));
}
