export const abortError = (message: string): DOMException => new DOMException(message, 'AbortError');

/** Aborts `controller` when `signal` aborts, until the returned function is called. */
export function followSignal(signal: AbortSignal | undefined, controller: AbortController): () => void {
  const abort = (): void => controller.abort(signal?.reason);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  return () => signal?.removeEventListener('abort', abort);
}

/** Starts work unless `signal` has aborted, and rejects the moment it does, even if an answer is on its way. */
export function untilAborted<Result>(signal: AbortSignal | undefined, start: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = (): void => reject(signal?.reason);
    const work = start();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
