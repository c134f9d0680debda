import { createGame, type Level, parseMove } from '@gemfall/core';
import type { MoveVerdict, Review, ReviewedMove } from '@gemfall/solver';
import { drawState } from '../../output/board/state.js';
import { colors } from '../../output/colors.js';
import { counted, grouped, plainText } from '../../output/text.js';

type Summary = Omit<Review, 'progress'>;

const PAINTS: Partial<Record<MoveVerdict, (text: string) => string>> = {
  best: colors.green,
  inaccuracy: colors.yellow,
  mistake: colors.red,
  blunder: colors.red,
};
const BAR_WIDTH = 10;

const figure = ({ measure }: Summary, value: number): string =>
  measure === 'chance' ? `${Math.round(100 * value)}%` : grouped(value);

function change(review: Summary, value: number): string {
  const size = figure(review, Math.abs(value));
  return size.startsWith('0') ? size : `${value < 0 ? '-' : '+'}${size}`;
}

function tableOf(review: Summary): string[] {
  const top = review.measure === 'chance' ? 1 : Math.max(1, ...review.moves.map(({ after }) => after));
  const row = (number: string, move: string, figures: string[], bar: string, verdict: string): string =>
    [number.padStart(3), move.padEnd(11), ...figures.map((text) => text.padStart(7)), bar, verdict].join(' ').trimEnd();
  const rows = review.moves.map(({ index, move, best, before, choice, luck, after, verdict }) => {
    const figures = [figure(review, before), change(review, choice), change(review, luck), figure(review, after)];
    const bar = '█'.repeat(Math.round((BAR_WIDTH * after) / top)).padEnd(BAR_WIDTH, '·');
    const said = (PAINTS[verdict]?.(verdict) ?? verdict) + (best === move ? '' : ` (${best})`);
    return row(String(index + 1), move, figures, bar, said);
  });
  const titles = ['before', 'choice', 'luck', 'after'];
  return [colors.bold(row('', 'move', titles, ' '.repeat(BAR_WIDTH), 'verdict (best move)')), ...rows];
}

function basisOf({ measure, bot, horizon, moves }: Summary): string {
  const what = measure === 'chance' ? 'the chance of winning' : 'the expected score';
  if (moves.every(({ isProved }) => isProved)) return `Nothing is hidden, so ${what} is proved for perfect play.`;
  const reach = horizon === null ? '' : ` for ${counted(horizon, 'move')}`;
  return `Figures are ${what} if the ${plainText(bot)} bot plays on${reach}.`;
}

function lessonOf(review: Summary, level: Level, moves: readonly string[], fault: ReviewedMove): string[] {
  const { index, move, best, better, cost, movesLost } = fault;
  const { state } = createGame(level, { moves: moves.slice(0, index) });
  // A fault that barely moves the chance is one for the time that it wasted.
  const loss = cost < 0.05 ? `about ${counted(Math.max(1, Math.round(movesLost)), 'move')}` : figure(review, cost);
  const price = review.measure === 'score' ? counted(Math.round(cost), 'point') : loss;
  return [
    '',
    `Move ${index + 1}, ${move}, cost ${price}. Better was ${colors.bold(best)}: ${plainText(better?.reason ?? '')}`,
    ...drawState(level, state, Object.values(parseMove(best))),
  ];
}

export function describeReview(level: Level, moves: readonly string[], review: Summary): string[] {
  const { accuracy, choice, luck, boosters, margin, costliest } = review;
  const parts = [`choices ${change(review, choice)}`, `luck ${change(review, luck)}`];
  const sums = parts.join(' and ') + (margin > 0 ? `, each within ${figure(review, margin)}` : '');
  const faults = costliest.flatMap((index) => review.moves.filter((move) => move.index === index));
  return [
    ...tableOf(review),
    '',
    basisOf(review),
    `In all: ${sums}${boosters === 0 ? '' : `; boosters ${change(review, boosters)}`}.`,
    ...(accuracy === null ? [] : [`Accuracy: ${Math.round(100 * accuracy)}%`]),
    ...faults.flatMap((fault) => lessonOf(review, level, moves, fault)),
  ];
}
