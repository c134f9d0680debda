import { createArt, type GoalLook } from '@gemfall/board';
import type { Rules } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Art } from './art.js';
import { SKIN } from './skin.js';

/** `rules` are the level's, for a goal that names a blocker or special of its own. */
export function GoalArt({ goal, rules }: { goal: GoalLook; rules?: Rules }): ReactNode {
  return <Art pictures={createArt(SKIN, rules).goal(goal)} />;
}
