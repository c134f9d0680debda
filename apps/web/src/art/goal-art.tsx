import type { Color, Goal } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Art } from './art.js';
import { cratePicture, type Picture, piecePicture, pointsPicture, puddingPicture, trioPicture } from './pictures.js';

interface GoalLook {
  readonly type: Goal['type'];
  readonly color?: Color | null;
}

function goalPicture({ type, color }: GoalLook): Picture {
  if (color) return piecePicture({ kind: 'gem', color, special: null });
  if (type === 'ingredients') return piecePicture({ kind: 'ingredient', color: null, special: null });
  if (type === 'jelly') return puddingPicture();
  if (type === 'crates') return cratePicture(1);
  return type === 'clear' ? trioPicture() : pointsPicture();
}

export function GoalArt({ goal }: { goal: GoalLook }): ReactNode {
  return <Art pictures={[goalPicture(goal)]} />;
}
