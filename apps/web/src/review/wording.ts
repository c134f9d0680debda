import type { MoveVerdict, Review, ReviewedMove } from '@gemfall/solver';
import { counted } from '../board/describe.js';

export const VERDICTS: Readonly<Record<MoveVerdict, { readonly label: string; readonly isFault?: true }>> = {
  best: { label: 'Best' },
  good: { label: 'Good' },
  inaccuracy: { label: 'Inaccuracy', isFault: true },
  mistake: { label: 'Mistake', isFault: true },
  blunder: { label: 'Blunder', isFault: true },
  unclear: { label: 'Too close to call' },
  forced: { label: 'Only move' },
  hopeless: { label: 'Already lost' },
  booster: { label: 'Booster' },
};

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const figure = ({ measure }: Review, value: number): string =>
  measure === 'chance' ? percent(value) : Math.round(value).toLocaleString('en').replace('-', '−');

export function change(review: Review, value: number): string {
  const size = figure(review, Math.abs(value));
  return size.startsWith('0') ? size : `${value < 0 ? '−' : '+'}${size}`;
}

/** What a fault cost. One that barely moves the chance is a fault for the time that it wasted. */
export function priceOf(review: Review, { before, choice, cost, movesLost, isProved }: ReviewedMove): string {
  // The difference of the two figures as they are shown.
  const gap = (scale: number): number =>
    Math.round(scale * (before + choice + cost)) - Math.round(scale * (before + choice));
  if (review.measure === 'score') return counted(gap(1), 'point');
  if (cost >= 0.05) return isProved ? 'the win' : `${gap(100)}%`;
  return `${isProved ? '' : 'about '}${counted(Math.max(1, Math.round(movesLost)), 'move')}`;
}

const isExact = ({ moves }: Review): boolean => moves.length > 0 && moves.every(({ isProved }) => isProved);

export function titleOf({ measure, horizon }: Review): string {
  if (measure === 'chance') return 'Chance of winning';
  return horizon === null ? 'Expected score' : 'Points ahead of a steady player';
}

/** The game in a sentence. It blames choices or luck only where the samples tell them apart. */
export function storyOf(review: Review): string {
  const { choice, luck, margin, costliest, measure } = review;
  if (isExact(review)) return costliest.length === 0 ? 'No move gave anything away.' : 'Luck played no part.';
  const chances = measure === 'chance' ? review.moves.map(({ before }) => before) : [0.5];
  if (Math.min(...chances) > 0.9) return 'The win was hardly in doubt, so moves count for how soon they bring it.';
  if (Math.max(...chances) < 0.1) return 'A steady player had little chance, so moves count for their progress.';
  const least = Math.max(margin, measure === 'chance' ? 0.1 : 0);
  const pick = (value: number, words: readonly string[]): string =>
    words[Math.abs(value) > least ? 1 + Math.sign(value) : 1];
  const play = pick(choice, [
    'You chose worse than a steady player',
    'You chose about as well as a steady player',
    'You chose better than a steady player',
  ]);
  return `${play}, and the refills were ${pick(luck, ['unkind', 'fair', 'kind'])}.`;
}

/** Whose play the figures assume, and how far they can be trusted. */
export function basisOf(review: Review): string {
  const { horizon, margin, moves, total } = review;
  const part = moves[0]?.index > 0 ? ` Only the last ${total} moves are reviewed.` : '';
  if (isExact(review)) return `Nothing is hidden in this level, so each verdict is proved, for perfect play.${part}`;
  const reach = horizon === null ? 'to the end' : `for ${counted(horizon, 'move')}`;
  return [
    'Each move is judged only by what you could see.',
    `The figures assume that a steady player, the greedy bot, plays on ${reach}: it takes what gains most at once, and never plans.`,
    'Choices sets your moves against that player’s, and Accuracy against the best found.',
    `Choices and Luck are good to about ${figure(review, margin)} either way.${part}`,
  ].join(' ');
}
