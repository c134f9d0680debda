import { makePosition, parseMove } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import { colors } from './colors.js';
import { counted, plainText } from './text.js';

/** Such as "move d1 left". */
function gestureOf({ move, mover }: Hint): string {
  const { from, to } = parseMove(move);
  const down = from.row + to.row - 2 * mover.row;
  const right = from.column + to.column - 2 * mover.column;
  if (down === 0 && right === 0) return 'tap it';
  return `move ${makePosition(mover)} ${down > 0 ? 'down' : down < 0 ? 'up' : right > 0 ? 'right' : 'left'}`;
}

export function describeHint(hint: Hint): string[] {
  const { move, reason, outlook, winIn, unsettled, isRepeat } = hint;
  const lines = [`Try ${colors.bold(move)} (${gestureOf(hint)}): ${plainText(reason)}`];
  if (isRepeat) lines.push('There is no other good move.');
  if (outlook === 'unwinnable') lines.push(colors.yellow('This position can no longer be won.'));
  if (unsettled) lines.push(colors.yellow('No win was found in time, so this move may lose.'));
  if (outlook === 'winnable' && winIn !== null)
    lines.push(colors.green(`It leads to a win in ${counted(winIn, 'move')}.`));
  return lines;
}
