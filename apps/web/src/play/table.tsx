import './table.css';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { notify } from '../app/notices.js';
import { SettingsButtons } from '../app/settings-buttons.js';
import { shareGame } from '../app/share.js';
import { useLazy } from '../app/use-lazy.js';
import { useSubject } from '../app/use-subject.js';
import { BoardView } from '../board/board-view.js';
import { BoosterBar } from '../boosters/booster-bar.js';
import { useBoosters } from '../boosters/use-boosters.js';
import { Button, IconButton } from '../controls/button.js';
import { TopBar } from '../controls/top-bar.js';
import { GoalCard } from '../guide/goal-card.js';
import { PointingHand } from '../guide/pointing-hand.js';
import { useLesson } from '../guide/use-lesson.js';
import { Coach } from './coach.js';
import { Hud } from './hud.js';
import { isOnLine, type Line, nextOnLine } from './line.js';
import { fromMover } from './narration.js';
import { ReplayBar } from './replay-bar.js';
import { ResultBar, ResultDialog } from './result-dialog.js';
import type { Session } from './session.js';
import type { Sitting } from './sitting.js';
import { Tools } from './tools.js';
import { useFeedback } from './use-feedback.js';
import { useFinale } from './use-finale.js';
import { useHint } from './use-hint.js';
import { useHopeless } from './use-hopeless.js';
import { useOutcome } from './use-outcome.js';

const GUIDED_MOVES = 2;

export interface TableProps {
  readonly sitting: Sitting;
  readonly session: Session;
  /** Moves that came with the level, on offer for as long as the player keeps to them. */
  readonly replay: Line | null;
  /** A question for the player, shown in place of the advice and the replay. */
  readonly offer?: ReactNode;
  /** A small line above the level's name. */
  readonly caption?: string;
  /** The name under which stars and the best score are kept. */
  readonly levelId?: string;
  /** What a link to the game ends in. */
  readonly linkFields: string;
  /** Whether to open with the goal card. */
  readonly hasCard?: boolean;
  /** Whether a hand shows the first moves. */
  readonly isGuided?: boolean;
  readonly exitLabel: string;
  readonly onExit: () => void;
  readonly onNext?: () => void;
  readonly onReview: () => void;
}

/** Everything on screen during one attempt. */
export function Table(props: TableProps): ReactNode {
  const { sitting, session, replay, offer, caption, levelId, isGuided, exitLabel, onExit, onNext } = props;
  const { game } = session;
  const { level, supply, carried } = game;
  const screen = useRef<HTMLElement>(null);
  const shown = useSubject(session.shown$);
  const { state, isBusy } = shown;
  const [hasCard, setHasCard] = useState(!!props.hasCard);
  useFeedback(session, screen);
  const outcome = useOutcome(sitting, session, shown, levelId);
  const boosting = useBoosters(session);
  const { hint, isThinking, isLate, ask, dismiss } = useHint(session, shown);
  const isHopeless = useHopeless(level, state, supply === 'none' && level.par !== null) && !isBusy;
  const lesson = useLesson(level, state, hasCard);
  const isFinale = useFinale(session);
  const panel = useLazy(() => import('../solver/solver-panel.js'));
  const SolverPanel = panel.loaded?.SolverPanel;
  const hasSolver = SolverPanel !== undefined;
  const [solution, setSolution] = useState<Line | null>(null);
  const moreButton = useRef<HTMLButtonElement>(null);

  const isOver = game.state.status !== 'playing';
  const isReplaying = replay !== null && isOnLine(replay, game.state);
  const hasCoordinates = hasSolver || isReplaying;
  const suggestion = isBusy
    ? undefined
    : ((hint && fromMover(hint)) ?? nextOnLine(solution, state) ?? nextOnLine(replay, state));
  const hasHand = isGuided && !hasCard && !isBusy && !suggestion && state.moves.length < GUIDED_MOVES;
  const onRestart = (): void => sitting.restart();
  const onReview = game.state.moves.length > 0 ? props.onReview : undefined;
  const ending = { session, state, moreMoves: boosting.stock.moves, onNext, onReview, onRetry: onRestart };

  function undoAction(): (() => void) | undefined {
    if (game.canUndo) return () => game.undo();
    return sitting.canUndoRestart && !game.state.canRedo ? () => sitting.undoRestart() : undefined;
  }

  function redo(): void {
    if (!game.redo() && game.whyNoRedo) notify(`That cannot be redone: ${game.whyNoRedo}.`);
  }

  function bar(): ReactNode {
    if (offer) return offer;
    if (isFinale && !isReplaying)
      return (
        <Button icon="next" variant="quiet" className="skip" onClick={() => session.board?.skip()}>
          Tap to skip
        </Button>
      );
    if (!isReplaying && !outcome.isClosed) return null;
    return (
      <>
        {isReplaying && <ReplayBar session={session} shown={shown} line={replay} />}
        {outcome.isClosed && <ResultBar {...ending} />}
      </>
    );
  }

  function showSolution(line: Line | null): void {
    setSolution(line);
    if (line) dismiss();
  }

  function closeSolver(): void {
    // On a phone the panel stands in for the buttons, which cannot take the focus until it has gone.
    flushSync(panel.close);
    moreButton.current?.focus();
  }

  return (
    <main ref={screen} className="play">
      <div className="table">
        <TopBar title={level.name || 'Untitled level'} caption={caption} backLabel={exitLabel} onBack={onExit}>
          <IconButton icon="restart" label="Restart" onClick={onRestart} />
          <SettingsButtons />
        </TopBar>
        <Hud
          level={level}
          shown={shown}
          carried={carried}
          bestScore={outcome.bestScore}
          isAssisted={!!levelId && game.isAssisted}
        />
        <BoardView {...{ session, suggestion, hasCoordinates }} />
        {hasHand && <PointingHand session={session} />}
        <div className="coach">
          {bar()}
          <Coach
            {...{ level, state, hint, isThinking, isLate, isHopeless, lesson, hasCoordinates }}
            aiming={boosting.aiming}
            isQuiet={bar() !== null}
          />
        </div>
        <Tools
          onUndo={undoAction()}
          onRedo={game.state.canRedo ? redo : undefined}
          onHint={ask}
          onSolver={hasSolver ? panel.close : panel.open}
          onShare={() => shareGame(() => game.save(), props.linkFields)}
          {...{ isOver, hasSolver, moreButton, onReview }}
        >
          <BoosterBar boosting={boosting} isOver={isOver} />
        </Tools>
        {SolverPanel && (
          <SolverPanel
            session={session}
            shown={shown}
            isRecorded={levelId !== undefined}
            onSolution={showSolution}
            onClose={closeSolver}
          />
        )}
      </div>
      {hasCard && (
        <GoalCard
          session={session}
          rainbows={boosting.stock.rainbow}
          bestScore={outcome.bestScore}
          onClose={() => setHasCard(false)}
        />
      )}
      {outcome.isOpen && <ResultDialog {...{ ...ending, outcome, exitLabel, onExit }} />}
    </main>
  );
}
