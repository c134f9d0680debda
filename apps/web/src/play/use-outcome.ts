import type { GameState } from '@gemfall/core';
import { useEffect, useState } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { useSubject } from '../app/use-subject.js';
import type { BoosterName } from '../boosters/boosters.js';
import { bestResult } from '../storage/progress.js';
import { revision$ } from '../storage/records.js';
import { nextStar, starsEarned } from './rating.js';
import type { Session, Shown } from './session.js';
import type { Sitting } from './sitting.js';

/** Lets the last pop-up fade before the result covers the board. */
const PAUSE_MS = 550;

export interface Outcome {
  /** The best score on record. Undefined where none is kept. */
  readonly bestScore?: number;
  readonly isOpen: boolean;
  /** The player has put the result away. */
  readonly isClosed: boolean;
  /** Null where the solver played, and in practice. */
  readonly stars: number | null;
  readonly remarks: readonly string[];
  /** The boosters that this win's stars have earned. */
  readonly prizes: readonly BoosterName[];
  readonly close: () => void;
}

/** What a game's end has brought, and when to show it. */
export function useOutcome(sitting: Sitting, { game }: Session, { state, isBusy }: Shown, levelId?: string): Outcome {
  useSubject(revision$);
  const { level, isAssisted } = game;
  const kept = levelId ? bestResult(levelId).score : undefined;
  // A move is on record before its cascade has played, and the display must not run ahead.
  const [bestScore, setBestScore] = useState(kept);
  if (state === game.state && bestScore !== kept) setBestScore(kept);
  const [openFor, setOpenFor] = useState<GameState | null>(null);
  const [closedFor, setClosedFor] = useState<GameState | null>(null);

  useEffect(() => {
    if (state.status === 'playing') return undefined;
    function open(): void {
      sitting.noteSeen(state);
      setOpenFor(state);
    }
    const timer = setTimeout(open, isMotionReduced() ? 150 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sitting, state]);

  function remarks(): string[] {
    if (state.status !== 'won') return [];
    if (sitting.isPractice) return ['This was practice, so it earns no stars.'];
    if (isAssisted) return ['The solver played, so it earns no stars.'];
    const toBeat = levelId ? sitting.scoreToBeat : 0;
    const best = state.score > toBeat ? 'A new best score!' : `Your best is ${toBeat.toLocaleString('en')}.`;
    return [toBeat > 0 && best, nextStar(level, state)].filter((remark) => typeof remark === 'string');
  }

  return {
    bestScore,
    stars: isAssisted || sitting.isPractice ? null : starsEarned(level, state),
    isOpen: openFor === state && closedFor !== state && !isBusy,
    isClosed: closedFor === state && !isBusy,
    remarks: remarks(),
    prizes: state.status === 'won' && levelId ? sitting.prizes : [],
    close: () => setClosedFor(state),
  };
}
