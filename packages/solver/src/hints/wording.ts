import type { Reason } from './reason.js';

const MAX_PHRASES = 3;
const SET_UP_NAMES = { five: 'a run of 5', tee: 'a T', ell: 'an L', four: 'a run of 4' };
const UNCOUNTED = ['moss', 'ice'];

const plural = (noun: string): string => `${noun}${/(s|x|ch|sh)$/.test(noun) ? 'es' : 's'}`;
const counted = (count: number, noun: string): string =>
  count === 1 ? `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}` : `${count} ${plural(noun)}`;

/** The count is of layers, and one blocker may lose several. */
function hitsOn(blocker: string, count: number): string {
  const isUncounted = UNCOUNTED.includes(blocker);
  if (count > 1) return `hits ${isUncounted ? blocker : plural(blocker)} ${count} times`;
  return `hits ${isUncounted ? blocker : counted(1, blocker)}`;
}

function phraseOf(reason: Reason): string {
  switch (reason.type) {
    case 'wins':
      return reason.moves === 1 ? 'wins the level' : `wins in ${reason.moves} moves`;
    case 'combo':
      return 'sets off a combo';
    case 'makes':
    case 'fires':
      return `${reason.type} ${counted(reason.count, reason.special)}`;
    case 'collects':
      return `collects ${reason.count} ${reason.color}`;
    case 'jelly':
      return `clears ${reason.count} jelly`;
    case 'hits':
      return hitsOn(reason.blocker, reason.count);
    case 'delivers':
      return `delivers ${counted(reason.count, 'ingredient')}`;
    case 'lowers':
      return 'brings an ingredient nearer an exit';
    case 'defuses':
      return `defuses ${counted(reason.count, 'countdown')}`;
    case 'paints':
      return `paints ${counted(reason.count, 'cell')}`;
    case 'cascade':
      return `cascades for ${reason.count} rounds`;
    case 'sets-up':
      return `sets up ${SET_UP_NAMES[reason.shape]}`;
    case 'clears':
      return `clears ${counted(reason.count, 'gem')}`;
  }
}

/** Facts go first, so that no "probably" seems to cover one. */
export function describeReasons(reasons: readonly Reason[]): string {
  const phrases = reasons
    .slice(0, MAX_PHRASES)
    .sort((a, b) => Number(a.likely ?? false) - Number(b.likely ?? false))
    .map((reason) => `${reason.likely ? 'probably ' : ''}${phraseOf(reason)}`);
  return phrases.join(', ') || 'moves a piece into place';
}
