import { optionFault } from '../work/options.js';
import { checkFraction } from './option-checks.js';

/** The win rates that a level should lie between. */
export type Band = readonly [low: number, high: number];

const MIN_BAND_WIDTH = 0.02;
const MIN_CONFIRMING_GAMES = 400;

export function checkBand(name: string, band: Band | undefined): void {
  if (!band) return;
  for (const edge of band) checkFraction(name, edge);
  if (band[1] - band[0] > MIN_BAND_WIDTH - 1e-9) return;
  throw optionFault(`${name} must run from low to high and be at least ${MIN_BAND_WIDTH} wide, not ${band.join('-')}`);
}

/** Enough games that the 95% interval takes up about two fifths of the band. */
export function confirmingGames([low, high]: Band): number {
  const noisiest = Math.min(high, Math.max(low, 0.5));
  return Math.max(MIN_CONFIRMING_GAMES, Math.round((96 * noisiest * (1 - noisiest)) / (high - low) ** 2));
}
