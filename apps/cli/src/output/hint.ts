import type { Hint } from '@gemfall/solver';
import { colors } from './colors.js';
import { counted, plainText } from './text.js';

export function describeHint({ move, reason, outlook, winIn, unsettled }: Hint): string[] {
  const lines = [`Try ${colors.bold(move)}: ${plainText(reason)}`];
  if (outlook === 'unwinnable') lines.push(colors.yellow('This position can no longer be won.'));
  if (unsettled) lines.push(colors.yellow('No win was found in time, so this move may lose.'));
  if (outlook === 'winnable' && winIn !== null)
    lines.push(colors.green(`It leads to a win in ${counted(winIn, 'move')}.`));
  return lines;
}
