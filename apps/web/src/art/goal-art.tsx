import { createArt, type GoalLook } from '@gemfall/board';
import type { Blockers } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Art } from './art.js';
import { SKIN } from './skin.js';

/** `blockers` is the level's table, for a goal that names a blocker of the level's own. */
export function GoalArt({ goal, blockers }: { goal: GoalLook; blockers?: Blockers }): ReactNode {
  return <Art pictures={createArt(SKIN, blockers).goal(goal)} />;
}
