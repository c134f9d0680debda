import type { GameState } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf, notify } from '../app/notices.js';
import { settings$ } from '../app/settings.js';
import { useOverdue } from '../app/use-overdue.js';
import { useSubject } from '../app/use-subject.js';
import { solver } from '../solver/client.js';
import { SOUNDS } from '../sound/sounds.js';
import type { Session, Shown } from './session.js';

/** Leaves room for the trip to the worker and for drawing, so that the answer feels immediate. */
const THINKING_MS = 80;
const REHEARSAL_MS = 40;
/** In a puzzle a quick guess can be the losing move, so a proof is worth the wait. */
const PROVING_MS = 2000;
const LATE_MS = PROVING_MS + 1000;
/** Longer than any hint but a proof takes. */
const THOUGHTFUL_MS = 400;
const IDLE_MS = 6000;

interface Hinting {
  /** Only ever for the position on display. */
  readonly hint: Hint | null;
  readonly isThinking: boolean;
  readonly isLate: boolean;
  readonly ask: () => Promise<void>;
  readonly dismiss: () => void;
}

export function useHint({ game }: Session, { state, isBusy }: Shown): Hinting {
  const [answer, setAnswer] = useState<{ state: GameState; hint: Hint; recent: string[] } | null>(null);
  const [awaited, setAwaited] = useState<Promise<Hint>>();
  const isLate = useOverdue(awaited, LATE_MS);
  const isThinking = useOverdue(awaited, THOUGHTFUL_MS);
  const line = useRef<readonly string[]>([]);
  const lifetime = useRef<AbortSignal>(undefined);
  const { idleHint } = useSubject(settings$);
  const hint = answer?.state === state && !isBusy ? answer.hint : null;

  async function ask(): Promise<void> {
    const asked = game.state;
    if (asked.status !== 'playing') return;
    const recent = answer?.state === asked ? answer.recent : [];
    const request = solver.hint(game, {
      timeMs: THINKING_MS,
      proveMs: PROVING_MS,
      line: line.current,
      recent,
      signal: lifetime.current,
    });
    setAwaited(request);
    try {
      const found = await request;
      if (found.line.length > 0) line.current = found.line;
      setAnswer({ state: asked, hint: found, recent: [...recent, found.move] });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') notify(`No hint: ${messageOf(error)}`);
    } finally {
      setAwaited((latest) => (latest === request ? undefined : latest));
    }
  }

  useEffect(() => {
    const controller = new AbortController();
    lifetime.current = controller.signal;
    // A worker's first hint has a binary to fetch and code to compile, so it is spent before the player asks for one.
    solver.hint(game.save(), { timeMs: REHEARSAL_MS, signal: controller.signal }).catch(() => {});
    return () => controller.abort();
  }, [game]);

  useEffect(() => {
    if (hint) SOUNDS.hint();
  }, [hint]);

  const askUnprompted = useEffectEvent(ask);
  useEffect(() => {
    if (!idleHint || isBusy || hint || state.status !== 'playing') return undefined;
    const timer = setTimeout(askUnprompted, IDLE_MS);
    return () => clearTimeout(timer);
  }, [idleHint, isBusy, hint, state]);

  return { hint, isThinking, isLate, ask, dismiss: () => setAnswer(null) };
}
