import { type RefObject, useEffect } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { playFrame, SOUNDS } from '../sound/sounds.js';
import { flyToGoals, type Hits } from './fly-to-goals.js';
import { rankOf } from './rank.js';
import type { Session } from './session.js';

/** Gives a session its sounds, and the flourishes outside the board. */
export function useFeedback(session: Session, screen: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const rankAt = (points: number): number => rankOf(session.game.carried.score + points).rank;
    let { goals, score } = session.game.state;
    let hits: Hits = [];
    const subscription = session.frames$.subscribe((frame) => {
      playFrame(frame);
      if (screen.current && !isMotionReduced()) flyToGoals(screen.current, goals, frame, hits);
      if (frame.step.type === 'hit') hits = [...hits, ...frame.step.hits];
      else if (frame.step.type === 'clear' || 'state' in frame.step) hits = [];
      if (goals.length === 0 && rankAt(frame.score) > rankAt(score)) SOUNDS.win();
      ({ goals, score } = frame);
    });
    subscription.add(session.events$.subscribe(({ type }) => (type === 'touch' ? SOUNDS.touch() : SOUNDS.refuse())));
    return () => subscription.unsubscribe();
  }, [session, screen]);
}
