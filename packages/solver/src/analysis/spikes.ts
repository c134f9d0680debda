import type { WinRate } from './analysis.js';

const NEIGHBOURS = 2;
const SPIKE_DROP = 0.2;

/**
 * Finds the levels of a sequence that are much harder than those around them: at least 20 points below the
 * median of up to two levels on each side, and below it by more than their own interval. Null skips a level.
 */
export function findSpikes(levels: readonly (WinRate | null)[]): number[] {
  const rated = levels.flatMap((level, index) => (level ? [{ ...level, index }] : []));
  return rated.flatMap(({ winRate, interval, index }, place) => {
    const around = [
      ...rated.slice(Math.max(0, place - NEIGHBOURS), place),
      ...rated.slice(place + 1, place + 1 + NEIGHBOURS),
    ];
    const rates = around.map((other) => other.winRate).sort((a, b) => a - b);
    // The way back up from a spike is not another one.
    if (rates.length < 2 || (place > 0 && interval[0] > rated[place - 1].winRate)) return [];
    const median = (rates[(rates.length - 1) >> 1] + rates[rates.length >> 1]) / 2;
    return median - winRate >= SPIKE_DROP && interval[1] < median ? [index] : [];
  });
}
