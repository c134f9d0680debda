import type { Step } from '@gemfall/core';
import { type RefObject, useEffect, useState } from 'react';
import { isMotionReduced } from '../app/settings.js';
import { playStep, SOUNDS } from '../sound/sounds.js';
import { flyToGoals } from './fly-to-goals.js';
import { narrate } from './narration.js';
import { rankOf } from './rank.js';
import type { Session } from './session.js';

/** Runs a session with its sounds and flourishes, and returns the latest thing for a screen reader to say. */
export function useFeedback(session: Session, screen: RefObject<HTMLElement | null>): string {
  const [narration, setNarration] = useState('');
  useEffect(() => {
    let { goals, score } = session.game.state;
    const steps: Step[] = [];
    const subscription = session.connect();
    subscription.add(
      session.frames$.subscribe((frame) => {
        playStep(frame.step, frame.ms);
        if (screen.current && !isMotionReduced()) flyToGoals(screen.current, goals, frame);
        if (goals.length === 0 && rankOf(frame.score).rank > rankOf(score).rank) SOUNDS.win();
        ({ goals, score } = frame);
        steps.push(frame.step);
        if ('state' in frame.step) setNarration(narrate(steps.splice(0)));
      }),
    );
    subscription.add(
      session.refusals$.subscribe((reason) => {
        SOUNDS.refuse();
        // A live region speaks only when it changes, so a repeat differs by its full stop.
        setNarration((last) => `Cannot swap: ${reason}${last.endsWith('.') ? '' : '.'}`);
      }),
    );
    return () => subscription.unsubscribe();
  }, [session, screen]);
  return narration;
}
