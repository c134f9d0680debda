import './board.css';
import { type ReactNode, useCallback, useEffect } from 'react';
import type { Session } from '../play/session.js';

/** `suggestion` is a move to point at. */
export function BoardView({ session, suggestion }: { session: Session; suggestion?: string }): ReactNode {
  const mount = useCallback((element: HTMLDivElement) => session.mount(element), [session]);
  const { state } = session.game;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the board drops a hint when the position changes
  useEffect(() => session.board?.showHint(suggestion ?? null), [session, suggestion, state]);
  return <div ref={mount} className="board-space" />;
}
