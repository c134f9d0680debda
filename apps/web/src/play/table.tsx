import './table.css';
import { type ReactNode, useMemo, useRef } from 'react';
import { changeSettings, settings$ } from '../app/settings.js';
import { SettingsButtons } from '../app/settings-buttons.js';
import { shareGame } from '../app/share.js';
import { useSubject } from '../app/use-subject.js';
import { BoardView } from '../board/board-view.js';
import type { BoardActions } from '../board/use-board-input.js';
import { Button, IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { SOUNDS } from '../sound/sounds.js';
import { Hud } from './hud.js';
import { metaText } from './narration.js';
import { ResultDialog } from './result-dialog.js';
import type { Session } from './session.js';
import { useFeedback } from './use-feedback.js';
import { useOutcome } from './use-outcome.js';
import { useShortcuts } from './use-shortcuts.js';

export interface TableProps {
  readonly session: Session;
  /** A small line above the level's name. */
  readonly caption?: string;
  /** The name under which stars and the best score are kept. */
  readonly levelId?: string;
  readonly exitLabel: string;
  readonly onExit: () => void;
  readonly onNext?: () => void;
  readonly onRestart: () => void;
}

/** Everything on screen during one attempt. */
export function Table({ session, caption, levelId, exitLabel, onExit, onNext, onRestart }: TableProps): ReactNode {
  const { game } = session;
  const { level } = game;
  const screen = useRef<HTMLElement>(null);
  const shown = useSubject(session.shown$);
  const { state, isBusy } = shown;
  const narration = useFeedback(session, screen);
  const outcome = useOutcome(session, shown, levelId);
  const actions = useMemo<BoardActions>(
    () => ({
      swap: (swap) => session.swap(swap),
      pickUp(at) {
        SOUNDS.pickUp();
        if (!session.shown$.value.isBusy) session.choreographer.greet(at);
      },
    }),
    [session],
  );
  useShortcuts({
    u: () => game.undo(),
    r: () => game.redo(),
    m: () => changeSettings({ sound: !settings$.value.sound }),
  });

  return (
    <main ref={screen} className="play">
      <div className="table">
        <TopBar title={level.name || 'Untitled level'} caption={caption} backLabel={exitLabel} onBack={onExit}>
          <IconButton icon="link" label="Copy a link to this game" onClick={() => shareGame(game.save())} />
          <SettingsButtons />
        </TopBar>
        <Hud level={level} shown={shown} bestScore={outcome.bestScore} />
        <BoardView
          stage={session.stage}
          state={state}
          queueLength={level.refill.visible}
          isBusy={isBusy}
          suggestion={null}
          actions={actions}
        />
        <div className="coach">
          <p>{metaText(level, 'teaches')}</p>
        </div>
        <div className="tools">
          <Button icon="undo" aria-disabled={!game.state.canUndo} onClick={() => game.undo()}>
            Undo
          </Button>
          <Button icon="redo" aria-disabled={!game.state.canRedo} onClick={() => game.redo()}>
            Redo
          </Button>
          <Button icon="restart" onClick={onRestart}>
            Restart
          </Button>
        </div>
      </div>
      <p className="unseen" role="status" aria-label="Last move">
        {narration}
      </p>
      {outcome.isOpen && (
        <ResultDialog
          {...{ level, state, exitLabel, onExit, onNext, onRestart }}
          remark={outcome.remark}
          onUndo={() => game.undo()}
          onClose={outcome.close}
        />
      )}
    </main>
  );
}
