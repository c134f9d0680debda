import { useEffect, useState } from 'react';
import { messageOf } from '../app/notices.js';
import { call } from './api.js';
import type { Calls } from './protocol.js';

interface Outcome<Answer> {
  readonly answer?: Answer;
  readonly fault?: string;
}

/** Asks about a file, and again whenever `version` changes. The last outcome stands until the next one comes. */
export function useCall<Name extends 'open' | 'loss'>(name: Name, file: string, version = ''): Outcome<Calls[Name][1]> {
  const [outcome, setOutcome] = useState<Outcome<Calls[Name][1]>>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: `version` is there only to ask again
  useEffect(() => {
    const stop = new AbortController();
    call(name, { file }, stop.signal).then(
      (answer) => setOutcome({ answer }),
      (error) => stop.signal.aborted || setOutcome({ fault: messageOf(error) }),
    );
    return () => stop.abort();
  }, [name, file, version]);
  return outcome;
}
