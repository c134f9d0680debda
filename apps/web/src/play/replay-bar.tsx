import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button, IconButton } from '../controls/button.js';
import { isOnLine, type Line, nextOnLine, returnToLine } from './line.js';
import type { Session, Shown } from './session.js';

/** Long enough to see which move comes next. */
const PAUSE_MS = 400;

interface ReplayBarProps {
  readonly session: Session;
  readonly shown: Shown;
  readonly line: Line;
  /** Whether the line is the solver's. */
  readonly isSolution?: boolean;
}

export function ReplayBar({
  session: { game },
  shown: { state, isBusy },
  line,
  isSolution,
}: ReplayBarProps): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  const next = nextOnLine(line, game.state);
  const done = game.state.moves.length - line.start;
  if (isPlaying && !next) setPlaying(false);

  function step(): void {
    const move = nextOnLine(line, game.state);
    if (move && isSolution) game.actForSolver(move);
    else if (move) game.act(move);
  }

  useEffect(() => {
    const subscription = game.steps$.subscribe(({ type }) => type === 'reset' && setPlaying(false));
    return () => subscription.unsubscribe();
  }, [game]);

  const stepOnTime = useEffectEvent(step);
  useEffect(() => {
    if (!isPlaying || isBusy || state.status !== 'playing') return undefined;
    const timer = setTimeout(stepOnTime, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isBusy, state]);

  if (!isOnLine(line, game.state))
    return (
      <Button icon="undo" onClick={() => returnToLine(line, game)}>
        Go back to that position
      </Button>
    );
  return (
    <fieldset className="replay" aria-label="Replay">
      <p>
        <small>
          {done} of {line.moves.length - line.start} played
        </small>{' '}
        <strong>{next ?? (state.status === 'playing' && !isSolution ? 'Your move' : 'The end')}</strong>
      </p>
      <IconButton icon="back" label="Step back" aria-disabled={done === 0} onClick={() => done > 0 && game.undo()} />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Auto-play'}
        variant="primary"
        aria-disabled={!next}
        onClick={() => setPlaying(!isPlaying)}
      />
      <IconButton icon="next" label="Step forward" aria-disabled={!next} onClick={step} />
    </fieldset>
  );
}
