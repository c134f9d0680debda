import type { GameState } from '@gemfall/core';
import type { ReactNode, Ref } from 'react';
import { changeSettings, settings$ } from '../app/settings.js';
import { Button } from '../controls/button.js';
import { useShortcuts } from './use-shortcuts.js';

interface ToolsProps {
  readonly status: GameState['status'];
  /** Each is absent when there is nothing to do. */
  readonly onUndo?: () => void;
  readonly onRedo?: () => void;
  readonly onHint: () => void;
  readonly onRestart: () => void;
  readonly hasSolver: boolean;
  readonly onSolver: () => void;
  readonly solverButton: Ref<HTMLButtonElement>;
}

/** Buttons that cannot be used are only marked so, since a disabled one would drop the keyboard's focus. */
export function Tools({
  status,
  onUndo,
  onRedo,
  onHint,
  onRestart,
  hasSolver,
  onSolver,
  solverButton,
}: ToolsProps): ReactNode {
  useShortcuts({ h: onHint, u: onUndo, r: onRedo, m: () => changeSettings({ sound: !settings$.value.sound }) });
  return (
    <div className="tools">
      <Button icon="undo" aria-disabled={!onUndo} onClick={onUndo}>
        Undo
      </Button>
      <Button icon="redo" aria-disabled={!onRedo} onClick={onRedo}>
        Redo
      </Button>
      <Button icon="hint" variant="gold" aria-disabled={status !== 'playing'} onClick={onHint}>
        Hint
      </Button>
      <Button icon="restart" onClick={onRestart}>
        Restart
      </Button>
      <Button ref={solverButton} icon="solver" aria-expanded={hasSolver} onClick={onSolver}>
        Solver
      </Button>
    </div>
  );
}
