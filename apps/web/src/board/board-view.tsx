import './board.css';
import { type ReactNode, useCallback, useEffect } from 'react';
import type { Session } from '../play/session.js';

interface BoardViewProps {
  readonly session: Session;
  /** A move to point at. */
  readonly suggestion?: string;
  readonly hasCoordinates: boolean;
}

export function BoardView({ session, suggestion, hasCoordinates }: BoardViewProps): ReactNode {
  const mount = useCallback((element: HTMLDivElement) => session.mount(element), [session]);
  const { state } = session.game;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the board drops a hint when the position changes
  useEffect(() => session.board?.showHint(suggestion ?? null), [session, suggestion, state]);
  return <div ref={mount} className={hasCoordinates ? 'board-space lettered' : 'board-space'} />;
}
