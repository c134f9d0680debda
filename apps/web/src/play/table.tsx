import './table.css';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { SettingsButtons } from '../app/settings-buttons.js';
import { shareGame } from '../app/share.js';
import { useSubject } from '../app/use-subject.js';
import { BoardView } from '../board/board-view.js';
import { IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { SolverPanel } from '../solver/solver-panel.js';
import { Coach } from './coach.js';
import { Hud } from './hud.js';
import { isOnLine, type Line, nextOnLine } from './line.js';
import { ReplayBar } from './replay-bar.js';
import { ResultDialog } from './result-dialog.js';
import type { Session } from './session.js';
import { Tools } from './tools.js';
import { useFeedback } from './use-feedback.js';
import { useHint } from './use-hint.js';
import { useOutcome } from './use-outcome.js';

export interface TableProps {
  readonly session: Session;
  /** Moves that came with the level, on offer for as long as the player keeps to them. */
  readonly replay: Line | null;
  /** A question for the player, shown in place of the advice and the replay. */
  readonly offer?: ReactNode;
  /** A small line above the level's name. */
  readonly caption?: string;
  /** The name under which stars and the best score are kept. */
  readonly levelId?: string;
  readonly exitLabel: string;
  readonly onExit: () => void;
  readonly onNext?: () => void;
  readonly onRestart: () => void;
  /** Goes back to the attempt that a restart broke off. */
  readonly onUndoRestart?: () => void;
}

/** Everything on screen during one attempt. */
export function Table(props: TableProps): ReactNode {
  const { session, replay, offer, caption, levelId, exitLabel, onExit, onNext, onRestart, onUndoRestart } = props;
  const { game } = session;
  const { level } = game;
  const screen = useRef<HTMLElement>(null);
  const shown = useSubject(session.shown$);
  const { state, isBusy } = shown;
  useFeedback(session, screen);
  const outcome = useOutcome(session, shown, levelId);
  const { hint, isLate, ask, dismiss } = useHint(session, shown);
  const [hasSolver, setHasSolver] = useState(false);
  const [solution, setSolution] = useState<Line | null>(null);
  const solverButton = useRef<HTMLButtonElement>(null);
  const isReplaying = replay !== null && isOnLine(replay, game.state);
  const suggestion = isBusy ? undefined : (hint?.move ?? nextOnLine(solution, state) ?? nextOnLine(replay, state));

  function showSolution(line: Line | null): void {
    setSolution(line);
    if (line) dismiss();
  }

  function closeSolver(): void {
    // On a phone the panel stands in for the buttons, which cannot take the focus until it has gone.
    flushSync(() => setHasSolver(false));
    solverButton.current?.focus();
  }

  return (
    <main ref={screen} className="play">
      <div className="table">
        <TopBar title={level.name || 'Untitled level'} caption={caption} backLabel={exitLabel} onBack={onExit}>
          <IconButton icon="link" label="Copy a link to this game" onClick={() => shareGame(() => game.save())} />
          <SettingsButtons />
        </TopBar>
        <Hud level={level} shown={shown} bestScore={outcome.bestScore} />
        <BoardView session={session} suggestion={suggestion} />
        <div className="coach">
          {offer ?? (isReplaying && <ReplayBar session={session} shown={shown} line={replay} />)}
          <Coach level={level} hint={hint} isLate={isLate} isQuiet={isReplaying || offer !== undefined} />
        </div>
        <Tools
          status={game.state.status}
          onUndo={game.state.canUndo ? () => game.undo() : game.state.canRedo ? undefined : onUndoRestart}
          onRedo={game.state.canRedo ? () => game.redo() : undefined}
          onHint={ask}
          onSolver={() => setHasSolver(!hasSolver)}
          {...{ onRestart, hasSolver, solverButton }}
        />
        {hasSolver && (
          <SolverPanel
            session={session}
            shown={shown}
            isRecorded={levelId !== undefined}
            onSolution={showSolution}
            onClose={closeSolver}
          />
        )}
      </div>
      {outcome.isOpen && (
        <ResultDialog
          {...{ level, state, exitLabel, onExit, onNext, onRestart }}
          stars={outcome.stars}
          remark={outcome.remark}
          onUndo={() => game.undo()}
          onClose={outcome.close}
        />
      )}
    </main>
  );
}
