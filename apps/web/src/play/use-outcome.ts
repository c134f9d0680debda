import type { GameState } from '@gemfall/core';
import { useEffect, useState } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { useSubject } from '../app/use-subject.js';
import { revision$ } from '../storage/records.js';
import { bestResult, recordResult } from '../storage/results.js';
import { starsEarned } from './rating.js';
import type { Session, Shown } from './session.js';

/** Lets the last pop-up fade before the result covers the board. */
const PAUSE_MS = 550;

interface Outcome {
  /** The best score on record. Undefined where none is kept. */
  readonly bestScore?: number;
  readonly isOpen: boolean;
  /** Null where the solver played. */
  readonly stars: number | null;
  readonly remark?: string;
  readonly close: () => void;
}

/** Records results as soon as the game has them, and says when to show the win or lose screen. */
export function useOutcome(session: Session, { state, isBusy }: Shown, levelId?: string): Outcome {
  useSubject(revision$);
  const kept = levelId ? bestResult(levelId).score : undefined;
  const [earlierBest = 0] = useState(kept);
  // A move is on record before its cascade has played, and the display must not run ahead.
  const [bestScore, setBestScore] = useState(kept);
  if (state === session.game.state && bestScore !== kept) setBestScore(kept);
  const [openFor, setOpenFor] = useState<GameState | null>(null);

  useEffect(() => {
    const subscription = session.game.state$.subscribe((latest) => {
      const counts = latest.status === 'won' || latest.goals.length === 0;
      if (levelId && counts && !session.assisted)
        recordResult(levelId, { stars: starsEarned(session.game.level, latest), score: latest.score });
    });
    return () => subscription.unsubscribe();
  }, [session, levelId]);

  useEffect(() => {
    if (state.status === 'playing') return undefined;
    const timer = setTimeout(() => setOpenFor(state), isMotionReduced() ? 150 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  function remark(): string | undefined {
    if (state.status !== 'won') return undefined;
    if (session.assisted) return 'The solver played, so it earns no stars.';
    return earlierBest > 0 && state.score > earlierBest ? 'A new best score!' : undefined;
  }

  const stars = session.assisted ? null : starsEarned(session.game.level, state);
  return { bestScore, stars, isOpen: openFor === state && !isBusy, remark: remark(), close: () => setOpenFor(null) };
}
