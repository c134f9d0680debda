import type { Band, Reading } from '../protocol.js';
import type { Pack } from './pack.js';

/** Narrower bands cannot be confirmed in a fair number of games. */
export const MIN_WIDTH = 0.02;
const USUAL_WIDTH = 0.15;

const rounded = (rate: number): number => Math.round(rate * 100) / 100;
export const percent = (rate: number): string => `${Math.round(rate * 100)}%`;
export const bandText = ([low, high]: Band): string => `${Math.round(low * 100)}–${percent(high)}`;
export const middleOf = ([low, high]: Band): number => (low + high) / 2;
export const widthOf = (band?: Band): number => (band ? band[1] - band[0] : USUAL_WIDTH);

/** The band of that width whose middle is nearest to `middle`. */
export function bandAround(middle: number, width: number): Band {
  const span = rounded(Math.min(1, Math.max(MIN_WIDTH, width)));
  const low = rounded(Math.min(1 - span, Math.max(0, middle - span / 2)));
  return [low, rounded(low + span)];
}

/** A level is called over or under only when all of its interval misses the target. */
export function missOf(reading?: Reading, target?: Band): 'over' | 'under' | null {
  if (!reading?.figure || !target) return null;
  const [low, high] = reading.figure.interval;
  if (low > target[1]) return 'over';
  return high < target[0] ? 'under' : null;
}

function standingOf({ targets, readings }: Pack, file?: string): number | undefined {
  if (file === undefined) return undefined;
  return targets[file] ? middleOf(targets[file]) : readings.get(file)?.figure?.winRate;
}

/** Targets for `count` new levels after `after`, in even steps from that level to the next. */
export function bandsForGap(pack: Pack, after: string | null, count: number): Band[] {
  const place = after === null ? -1 : pack.files.indexOf(after);
  const [left, right] = [place, place + 1].map((index) => standingOf(pack, pack.files[index]));
  const [from, to] = [left ?? right ?? 0.5, right ?? left ?? 0.5];
  const width = widthOf(pack.targets[pack.files[place]] ?? pack.targets[pack.files[place + 1]]);
  return Array.from({ length: count }, (_, index) =>
    bandAround(from + ((to - from) * (index + 1)) / (count + 1), width),
  );
}
