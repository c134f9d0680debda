import { requireWinRates } from '../work/arguments.js';
import type { WinRate } from './analysis.js';

const NEIGHBOURS = 2;
const SPIKE_FACTOR = 1.5;

function median(values: number[]): number {
  values.sort((a, b) => a - b);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

/**
 * Finds the levels of a sequence that are much harder than those around them: a win takes at least one and a half
 * times the attempts of the median of up to two levels on each side, and the intervals are apart. Null skips a level.
 */
export function findSpikes(levels: readonly (WinRate | null)[]): number[] {
  requireWinRates(levels);
  const rated = levels.flatMap((level, index) => (level ? [{ ...level, index }] : []));
  return rated.flatMap(({ winRate, interval, index }, place) => {
    const around = [
      ...rated.slice(Math.max(0, place - NEIGHBOURS), place),
      ...rated.slice(place + 1, place + 1 + NEIGHBOURS),
    ];
    // The way back up from a spike is not another one.
    if (around.length < 2 || (place > 0 && interval[0] > rated[place - 1].winRate)) return [];
    const isHarder = SPIKE_FACTOR * winRate <= median(around.map((other) => other.winRate));
    return isHarder && interval[1] < median(around.map((other) => other.interval[0])) ? [index] : [];
  });
}
