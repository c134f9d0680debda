import type { Color } from '@gemfall/core';
import { counted, type Names, type Noun, plain, some } from './names.js';

/** One of a hint's `reasons`. The board needs no solver, so it knows them only by their shape. */
export interface HintReason {
  readonly type: string;
  readonly count?: number;
  readonly moves?: number;
  readonly color?: Color;
  readonly special?: string;
  readonly blocker?: string;
  readonly shape?: string;
  readonly likely?: boolean;
}

const MAX_PHRASES = 3;
const SET_UPS: Readonly<Record<string, string>> = { five: 'a run of 5', tee: 'a T', ell: 'an L', four: 'a run of 4' };

/** The count is of layers, and one blocker may lose several. */
function hitsOn(blocker: Noun, count: number): string {
  if (count > 1) return `hits ${blocker.many} ${count} times`;
  return `hits ${blocker.one === blocker.many ? blocker.one : some(1, blocker)}`;
}

function phraseOf(names: Names, reason: HintReason): string | null {
  const { type, count = 1, moves, color, special = '', blocker = '', shape = '' } = reason;
  switch (type) {
    case 'wins':
      return moves === 1 ? 'wins the level' : `wins in ${moves} moves`;
    case 'combo':
      return 'sets off a combo';
    case 'makes':
    case 'fires':
      return `${type} ${some(count, names.special(special))}`;
    case 'collects':
    case 'clears':
      return `${type} ${some(count, names.gem(color))}`;
    case 'jelly':
      return `clears ${some(count, names.blocker('jelly'))}`;
    case 'hits':
      return hitsOn(names.blocker(blocker), count);
    case 'delivers':
      return `delivers ${some(count, names.part('ingredient'))}`;
    case 'lowers':
      return `brings ${some(1, names.part('ingredient'))} nearer an exit`;
    case 'defuses':
      return `defuses ${some(count, names.part('countdown'))}`;
    case 'paints':
      return `spreads ${names.part('paint').one} to ${some(count, plain('cell'))}`;
    case 'cascade':
      return `cascades for ${counted(count, plain('round'))}`;
    case 'sets-up':
      return `sets up ${SET_UPS[shape] ?? `a ${shape}`}`;
    default:
      return null;
  }
}

/** Empty if none of the reasons is of a known type. */
export function describeReasons(names: Names, reasons: readonly HintReason[]): string {
  const phrases = reasons.flatMap((reason) => {
    const phrase = phraseOf(names, reason);
    return phrase ? { phrase, likely: Boolean(reason.likely) } : [];
  });
  // Facts go first, so that no "probably" seems to cover one.
  return phrases
    .slice(0, MAX_PHRASES)
    .sort((a, b) => Number(a.likely) - Number(b.likely))
    .map(({ phrase, likely }) => (likely ? `probably ${phrase}` : phrase))
    .join(', ');
}
