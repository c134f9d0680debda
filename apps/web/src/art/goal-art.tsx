import type { GoalLook } from '@gemfall/board';
import type { ReactNode } from 'react';
import { Art, art } from './art.js';

export function GoalArt({ goal }: { goal: GoalLook }): ReactNode {
  return <Art pictures={art.goal(goal)} />;
}
