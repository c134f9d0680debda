import { BehaviorSubject } from 'rxjs';
import type { Calls } from './protocol.js';

/** Whether the last call found no studio behind this page's address. */
export const isStopped$ = new BehaviorSubject(false);

function noteStopped(isStopped: boolean): void {
  if (isStopped !== isStopped$.value) isStopped$.next(isStopped);
}

/** Asks the studio, and throws its own words if it refuses. */
export async function call<Name extends keyof Calls>(
  name: Name,
  input: Calls[Name][0],
  signal?: AbortSignal,
): Promise<Calls[Name][1]> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
  const response = await fetch(`api/${name}`, { ...request, signal }).catch(() => null);
  signal?.throwIfAborted();
  // A studio that was started again has another token.
  const isStopped = !response || response.status === 403;
  noteStopped(isStopped);
  if (isStopped) throw new Error('the studio has stopped');
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.fault);
  return answer;
}
