import type { Hint } from '@gemfall/solver';
import { colors } from './colors.js';
import { counted, plainText } from './text.js';

export function describeHint({ move, reason, outlook, winIn }: Hint): string[] {
  const lines = [`Try ${colors.bold(move)}: ${plainText(reason)}`];
  if (outlook === 'unwinnable') lines.push(colors.yellow('This position can no longer be won.'));
  if (outlook === 'winnable' && winIn !== null)
    lines.push(colors.green(`It leads to a win in ${counted(winIn, 'move')}.`));
  return lines;
}
