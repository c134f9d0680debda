import { Names } from './names.js';
import { counted, type Noun, plain, some } from './nouns.js';
import type { Reason } from './reason.js';

const MAX_PHRASES = 3;
const SET_UPS = { five: 'a run of 5', tee: 'a T', ell: 'an L', four: 'a run of 4' };

/** The count is of layers, and one blocker may lose several. */
function hitsOn(blocker: Noun, count: number): string {
  if (count > 1) return `hits ${blocker.many} ${count} times`;
  return `hits ${blocker.one === blocker.many ? blocker.one : some(1, blocker)}`;
}

function phraseOf(names: Names, reason: Reason): string | null {
  const count = 'count' in reason ? reason.count : 1;
  switch (reason.type) {
    case 'wins':
      return reason.moves === 1 ? 'wins the level' : `wins in ${reason.moves} moves`;
    case 'combo':
      return 'sets off a combo';
    case 'makes':
    case 'fires':
    case 'takes':
      return `${reason.type} ${some(count, names.special(reason.special))}`;
    case 'collects':
      return `collects ${some(count, names.gem(reason.color))}`;
    case 'clears':
      return `clears ${some(count, names.gem())}`;
    case 'jelly':
      return `clears ${some(count, names.blocker('jelly'))}`;
    case 'hits':
      return hitsOn(names.blocker(reason.blocker), count);
    case 'opens':
      return `opens ${counted(count, plain('layer'))} of ${names.blocker(reason.blocker).one}`;
    case 'destroys':
      return `destroys ${some(count, names.blocker(reason.blocker))}`;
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
      return `sets up ${SET_UPS[reason.shape]}`;
    default:
      return null;
  }
}

/** Empty if none of the reasons is of a known type, as may be where they come from a later release. */
export function describeReasons(reasons: readonly Reason[], names: Names = new Names()): string {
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
