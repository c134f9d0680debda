import { lock } from 'proper-lockfile';

/** A lock that its holder has not touched for this long was left by a run that was killed. */
const STALE_MS = 3000;
const TOUCH_MS = 1000;
const RETRY_MS = 200;

const IN_USE = 'another run is writing to it';

/** Holds an existing file for this process until it ends. The result throws if the lock has been lost since. */
export async function lockFile(path: string): Promise<() => void> {
  let isLost = false;
  // The library dates a new lock up to a second ahead.
  const retries = { retries: (STALE_MS + 2 * TOUCH_MS) / RETRY_MS, factor: 1, minTimeout: RETRY_MS };
  const onCompromised = (): void => {
    isLost = true;
  };
  try {
    await lock(path, { stale: STALE_MS, update: TOUCH_MS, retries, onCompromised });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'ELOCKED' ? new Error(IN_USE) : error;
  }
  return () => {
    if (isLost) throw new Error(`its lock was taken away, so ${IN_USE}; add --resume once that has ended`);
  };
}
