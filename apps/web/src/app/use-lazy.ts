import { useState } from 'react';
import { messageOf, notify } from './notices.js';
import { explainUnloaded } from './trouble.js';

interface Lazy<Module> {
  /** Undefined while it is closed. */
  readonly loaded?: Module;
  readonly open: () => void;
  readonly close: () => void;
}

/** Downloads a part of the page when it is first opened. If that fails, the game stays on screen. */
export function useLazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  const [loaded, setLoaded] = useState<Module>();
  const open = (): void =>
    void load()
      .catch(explainUnloaded)
      .then(setLoaded, (error) => notify(messageOf(error)));
  return { loaded, open, close: () => setLoaded(undefined) };
}
