import type { GameState, Level } from '@gemfall/core';
import { useEffect, useState } from 'react';
import { lessonsSeen, markSeen } from '../storage/lessons-seen.js';
import { type Lesson, lessonsIn } from './lessons.js';

export function unseenLessons(level: Level, state: GameState): Lesson[] {
  const seen = lessonsSeen();
  return lessonsIn(level, state).filter(({ name }) => !seen.includes(name));
}

/** One thing in the position that the player has not met before. It counts as seen once a move is made under it. */
export function useLesson(level: Level, state: GameState, isPaused: boolean): Lesson | undefined {
  const [shown, setShown] = useState<{ state: GameState; lesson?: Lesson }>();
  useEffect(() => {
    if (isPaused || shown?.state === state) return;
    if (shown?.lesson) markSeen([shown.lesson.name]);
    setShown({ state, lesson: state.status === 'playing' ? unseenLessons(level, state)[0] : undefined });
  }, [level, state, isPaused, shown]);
  return isPaused ? undefined : shown?.lesson;
}
