import type { GameState } from '@gemfall/core';
import { useEffect, useState } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { useSubject } from '../app/use-subject.js';
import { type BoosterName, earnedBetween } from '../boosters/boosters.js';
import { revision$ } from '../storage/records.js';
import { bestResult, recordResult, totalStars } from '../storage/results.js';
import { nextStar, starsEarned } from './rating.js';
import type { Session, Shown } from './session.js';

/** Lets the last pop-up fade before the result covers the board. */
const PAUSE_MS = 550;

export interface Outcome {
  /** The best score on record. Undefined where none is kept. */
  readonly bestScore?: number;
  readonly isOpen: boolean;
  /** The player has put the result away. */
  readonly isClosed: boolean;
  /** Null where the solver played. */
  readonly stars: number | null;
  readonly remarks: readonly string[];
  /** The boosters that this win's stars have earned. */
  readonly prizes: readonly BoosterName[];
  readonly close: () => void;
}

/** Records results as soon as the game has them, and says when to show the win or lose screen. */
export function useOutcome(session: Session, { state, isBusy }: Shown, levelId?: string): Outcome {
  useSubject(revision$);
  const { level } = session.game;
  const kept = levelId ? bestResult(levelId).score : undefined;
  const [earlierBest = 0] = useState(kept);
  // A move is on record before its cascade has played, and the display must not run ahead.
  const [bestScore, setBestScore] = useState(kept);
  if (state === session.game.state && bestScore !== kept) setBestScore(kept);
  const [openFor, setOpenFor] = useState<GameState | null>(null);
  const [closedFor, setClosedFor] = useState<GameState | null>(null);
  const [prizes, setPrizes] = useState<BoosterName[]>([]);

  useEffect(() => {
    const subscription = session.game.state$.subscribe((latest) => {
      const counts = latest.status === 'won' || latest.goals.length === 0;
      if (!levelId || !counts || session.assisted) return;
      const score = session.carried.score + latest.score;
      const before = totalStars();
      recordResult(levelId, { stars: starsEarned(session.game.level, latest), score });
      if (latest.status === 'won') setPrizes(earnedBetween(before, totalStars()));
    });
    return () => subscription.unsubscribe();
  }, [session, levelId]);

  useEffect(() => {
    if (state.status === 'playing') return undefined;
    const timer = setTimeout(() => setOpenFor(state), isMotionReduced() ? 150 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [state]);

  function remarks(): string[] {
    if (state.status !== 'won') return [];
    if (session.assisted) return ['The solver played, so it earns no stars.'];
    const isBest = earlierBest > 0 && state.score > earlierBest;
    return [isBest && 'A new best score!', nextStar(level, state)].filter((remark) => typeof remark === 'string');
  }

  return {
    bestScore,
    stars: session.assisted ? null : starsEarned(level, state),
    isOpen: openFor === state && closedFor !== state && !isBusy,
    isClosed: closedFor === state && !isBusy,
    remarks: remarks(),
    prizes: state.status === 'won' && !session.assisted ? prizes : [],
    close: () => setClosedFor(state),
  };
}
