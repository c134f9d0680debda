import { isIP } from 'node:net';
import type { RedisOptions } from 'bullmq';
import type { Redis } from 'ioredis';
import { FatalFault } from '../../faults.js';

const CONNECT_MS = 5000;
const RETRY_MS = 500;

export interface Server {
  /** The address without its user and password: the only form that is ever printed. */
  readonly name: string;
  readonly bullmq: typeof import('bullmq');
  /** For BullMQ's own connections, which wait for a lost server to return. */
  readonly connection: RedisOptions;
  /** Its commands fail at once while the server is away. */
  readonly redis: Redis;
}

type Address = Pick<RedisOptions, 'host' | 'port' | 'db' | 'username' | 'password' | 'tls'>;

function parseAddress(text: string): { name: string; options: Address } {
  try {
    const { protocol, host, hostname, port, pathname, username, password, search, hash } = new URL(text);
    // A password with an unescaped / ? or # spills into the other parts.
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d*)?$/.test(pathname) || search || hash) throw new Error();
    const machine = hostname.replace(/^\[|\]$/g, '');
    const options = {
      host: machine,
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      username: decodeURIComponent(username) || undefined,
      password: decodeURIComponent(password) || process.env.GEMFALL_QUEUE_PASSWORD,
      // Hosted servers share an address, and tell clients apart by the name that they ask for.
      tls: protocol === 'rediss:' ? { servername: isIP(machine) ? undefined : machine } : undefined,
    };
    return { name: `${protocol}//${host}${pathname}`, options };
  } catch {
    throw new FatalFault(
      '--queue takes redis://[user:password@]host[:port][/database], with / ? # in a password escaped',
    );
  }
}

/** The fault for an answer that waiting will not change. A lost connection or a server that is starting gives none. */
export function refusalOf({ name }: Pick<Server, 'name'>, error: unknown): FatalFault | undefined {
  if (!(error instanceof Error) || error.name !== 'ReplyError') return undefined;
  if (/^(LOADING|BUSY|TRYAGAIN|MASTERDOWN|NOSCRIPT|UNBLOCKED) /.test(error.message)) return undefined;
  // An error inside a script goes on to quote the script's place or text.
  const reason = error.message.replace(/,? (script: |with args beginning).*/s, '');
  return new FatalFault(`the server at ${name} refused: ${reason}`);
}

async function loadLibraries(): Promise<[Server['bullmq'], { Redis: typeof Redis }]> {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.endsWith('MODULE_NOT_FOUND')) throw error;
    throw new FatalFault('--queue needs two optional packages; install bullmq and ioredis beside gemfall');
  }
}

export async function connect(address: string): Promise<Server> {
  const { name, options } = parseAddress(address);
  const [bullmq, { Redis }] = await loadLibraries();
  const connection = { ...options, connectTimeout: CONNECT_MS, retryStrategy: (): number => RETRY_MS };
  const redis = new Redis({ ...connection, lazyConnect: true, enableOfflineQueue: false, commandTimeout: CONNECT_MS });
  // The first error event has the cause; `connect` itself says only that the connection closed.
  const failed = new Promise<never>((_, reject) => redis.on('error', reject));
  try {
    await Promise.race([failed, redis.connect()]);
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new FatalFault(`cannot use the queue at ${name}: ${message || code}`);
  }
  return { name, bullmq, connection, redis };
}
