import { type ReactNode, type Ref, useId } from 'react';
import { changeSettings, settings$ } from '../app/settings.js';
import { Button } from '../controls/button.js';
import { useShortcuts } from './use-shortcuts.js';

interface ToolsProps {
  readonly isOver: boolean;
  /** Each is absent when there is nothing to do. */
  readonly onUndo?: () => void;
  readonly onRedo?: () => void;
  readonly onReview?: () => void;
  readonly onHint: () => void;
  readonly hasSolver: boolean;
  readonly onSolver: () => void;
  readonly onShare: () => void;
  readonly moreButton: Ref<HTMLButtonElement>;
  /** The boosters. */
  readonly children: ReactNode;
}

/** Buttons that cannot be used are only marked so, since a disabled one would drop the keyboard's focus. */
export function Tools(props: ToolsProps): ReactNode {
  const { isOver, onUndo, onRedo, onReview, onHint, hasSolver, onSolver, onShare, moreButton, children } = props;
  const menu = useId();
  const closing = { popoverTarget: menu, popoverTargetAction: 'hide' } as const;
  useShortcuts({ h: onHint, u: onUndo, r: onRedo, m: () => changeSettings({ sound: !settings$.value.sound }) });
  return (
    <div className="tools">
      {children}
      <Button icon="hint" variant="gold" aria-disabled={isOver} onClick={onHint}>
        Hint
      </Button>
      <Button icon="undo" aria-disabled={!onUndo} onClick={onUndo}>
        Undo
      </Button>
      <Button ref={moreButton} icon="more" popoverTarget={menu}>
        More
      </Button>
      <div id={menu} popover="auto" className="more card">
        <Button icon="redo" variant="quiet" aria-disabled={!onRedo} onClick={onRedo}>
          Redo
        </Button>
        <Button icon="solver" variant="quiet" aria-pressed={hasSolver} onClick={onSolver} {...closing}>
          Solver
        </Button>
        <Button icon="review" variant="quiet" aria-disabled={!onReview} onClick={onReview}>
          Review the moves so far
        </Button>
        <Button icon="link" variant="quiet" onClick={onShare} {...closing}>
          Copy a link to this game
        </Button>
      </div>
    </div>
  );
}
