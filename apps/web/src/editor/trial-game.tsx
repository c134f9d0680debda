import type { Level } from '@gemfall/core';
import type { ReactNode } from 'react';
import { PlayScreen } from '../play/play-screen.js';

export function TrialGame({ level, onExit }: { level: Level; onExit: () => void }): ReactNode {
  return <PlayScreen level={level} caption="Trial game" exitLabel="Back to the editor" onExit={onExit} />;
}
