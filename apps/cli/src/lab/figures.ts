// How the lab's commands and reports write rates.
export type Band = readonly [low: number, high: number];

export const middleOf = ([low, high]: Band): number => Number(((low + high) / 2).toFixed(9));

export const NO_FIGURE = '-';

export const wholePercent = (fraction: number): string => `${Math.round(100 * fraction)}%`;

export const rangeText = ([low, high]: readonly [number, number]): string =>
  `${Math.round(100 * low)}-${wholePercent(high)}`;

export const rateText = (winRate: number, interval: readonly [number, number]): string =>
  `${wholePercent(winRate)} (${rangeText(interval)})`;

/** A change of rate, in percentage points with its sign. */
export function pointsText(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return Number(size) === 0 ? size : `${change > 0 ? '+' : '-'}${size}`;
}

export const attemptsText = (attempts: number): string => attempts.toFixed(attempts < 9.95 ? 1 : 0);
