import { useState } from 'react';
import { messageOf, notify } from '../app/notices.js';
import { explainUnloaded } from '../app/trouble.js';
import type { SolverPanel } from './solver-panel.js';

interface PanelSwitch {
  /** Undefined while the panel is closed. */
  readonly SolverPanel?: typeof SolverPanel;
  readonly open: () => void;
  readonly close: () => void;
}

/** Downloads the panel when it is first opened. If that fails, the game stays on screen. */
export function useSolverPanel(): PanelSwitch {
  const [shown, setShown] = useState<Pick<PanelSwitch, 'SolverPanel'>>({});
  const open = (): void =>
    void import('./solver-panel.js').catch(explainUnloaded).then(setShown, (error) => notify(messageOf(error)));
  return { SolverPanel: shown.SolverPanel, open, close: () => setShown({}) };
}
