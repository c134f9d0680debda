import { type Level, makeSavedGame } from '@gemfall/core';
import type { Review } from '@gemfall/solver';
import { useEffect, useState } from 'react';
import { messageOf } from '../app/notices.js';
import { solver } from '../solver/client.js';

/** A game as it stood when its review was asked for. */
export interface Played {
  readonly level: Level;
  readonly moves: readonly string[];
}

export interface Reviewing {
  /** As far as it has got. */
  readonly review?: Review;
  readonly isRunning: boolean;
  readonly error?: string;
  readonly stop: () => void;
  readonly start: () => void;
}

/** Reviews a game in the worker. Stopping keeps what has been found, and leaving the screen stops it. */
export function useReview({ level, moves }: Played): Reviewing {
  const [isRunning, setRunning] = useState(true);
  const [review, setReview] = useState<Review>();
  const [error, setError] = useState<string>();

  useEffect(() => {
    if (!isRunning) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    // A review that is started again goes over the same ground first.
    const onProgress = (next: Review): void =>
      setReview((shown) => (shown && shown.progress > next.progress ? shown : next));
    async function run(): Promise<void> {
      setError(undefined);
      try {
        setReview(await solver.review(makeSavedGame(level, moves), { signal, onProgress }));
      } catch (fault) {
        if (signal.aborted) return;
        setError(messageOf(fault));
      }
      setRunning(false);
    }
    void run();
    return () => controller.abort();
  }, [level, moves, isRunning]);

  return { review, isRunning, error, stop: () => setRunning(false), start: () => setRunning(true) };
}
