import type { Game } from '@gemfall/core';
import type { Algorithm, SolveProgress, SolveResult } from '@gemfall/solver';
import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../app/notices.js';
import { useOverdue } from '../app/use-overdue.js';
import { movesPlayed } from '../boosters/boosters.js';
import { solver } from './client.js';

/** With no goal and no move limit there is no end to aim at, so the solver looks this far ahead. */
export const ENDLESS_HORIZON = 5;
/** A phone's browser closes a tab that takes much more. */
const MEMORY_MB = 256;
const MAX_POINTS = 240;
/** Drawing the chart at every report would take frames from the board. */
const REDRAW_MS = 200;
/** A working search reports several times a second. */
const SILENT_MS = 2000;
/** How long Cancel waits for the best answer so far. */
const CANCEL_MS = 1000;

export interface Search {
  /** The moves that had been played when it began. */
  readonly after: readonly string[];
  readonly history: readonly SolveProgress[];
  readonly result?: SolveResult;
  readonly error?: string;
}

interface Solving {
  readonly search: Search | null;
  readonly isRunning: boolean;
  /** The search should have reported by now. */
  readonly isSilent: boolean;
  readonly start: (algorithm: Algorithm, seconds: number) => Promise<void>;
  readonly cancel: () => void;
}

function withPoint(history: readonly SolveProgress[], point: SolveProgress): SolveProgress[] {
  return [...(history.length < MAX_POINTS ? history : history.filter((_, index) => index % 2 === 0)), point];
}

/** A search can end before its first report, or well after its last. */
function lastPoint(
  history: readonly SolveProgress[],
  { status, moves, nodes, lowerBound, score, ms }: SolveResult,
): SolveProgress {
  const bestLength = status === 'solved' ? moves.length : null;
  const { depth = bestLength ?? lowerBound, open = 0, tableHits = 0 } = history.at(-1) ?? {};
  return { depth, open, tableHits, nodes, lowerBound, bestLength, bestScore: score, ms };
}

/** Solves from the game's present position. The game may go on meanwhile; leaving the panel stops the search. */
export function useSolve(game: Game): Solving {
  const [search, setSearch] = useState<Search | null>(null);
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);

  async function start(algorithm: Algorithm, seconds: number): Promise<void> {
    const { level, state } = game;
    const maximizeScore = level.goals.length === 0;
    const moves = level.moves ?? (maximizeScore ? movesPlayed(state) + ENDLESS_HORIZON : null);
    let latest: Search = { after: state.moves, history: [] };
    const own = new AbortController();
    controller.current = own;
    const update = (change: Partial<Search>): void => {
      latest = { ...latest, ...change };
      if (controller.current === own) setSearch(latest);
    };
    let redrawAt = 0;
    const onProgress = (point: SolveProgress): void => {
      latest = { ...latest, history: withPoint(latest.history, point) };
      if (point.ms < redrawAt) return;
      redrawAt = point.ms + REDRAW_MS;
      update({});
    };
    // The panel is freed whatever the worker does. An answer that comes later is still shown.
    const giveUp = (): void => {
      if (!latest.result && !latest.error) update({ error: 'it was cancelled before the solver answered' });
    };
    own.signal.addEventListener('abort', () => setTimeout(giveUp, CANCEL_MS));
    update({});
    try {
      const result = await solver.solve(
        { ...level, moves },
        {
          algorithm,
          maximizeScore,
          moves: state.moves,
          timeMs: 1000 * seconds,
          memoryMb: MEMORY_MB,
          signal: own.signal,
          onProgress,
        },
      );
      update({ result, error: undefined, history: withPoint(latest.history, lastPoint(latest.history, result)) });
    } catch (error) {
      update({ error: messageOf(error) });
    }
  }

  const isRunning = !!search && !search.result && !search.error;
  const isSilent = useOverdue(isRunning ? search : undefined, SILENT_MS);
  return {
    search,
    isRunning,
    isSilent,
    start,
    cancel: () => controller.current?.abort(),
  };
}
