// An analysis in words, for the table and the report alike.
import type { Analysis } from '@gemfall/solver';
import { attemptsText, NO_FIGURE, rangeText, rateText, wholePercent } from '../../lab/figures.js';
import { counted, grouped, percent } from '../../output/text.js';
import type { AnalysisRow } from './measure.js';

const said = (...remarks: (string | false | null | undefined)[]): string[] =>
  remarks.filter((remark) => typeof remark === 'string');

export const hasGoals = ({ winRateByMoves }: Analysis): boolean => winRateByMoves.length > 0;

export function suggestedMovesText(row: AnalysisRow): string {
  if (!hasGoals(row)) return NO_FIGURE;
  return row.suggestedMoves === null
    ? `>${Math.max(row.moveLimit ?? 0, row.winRateByMoves.length - 1)}`
    : `${row.suggestedMoves}`;
}

export function attemptsPerWinText(row: Analysis): string {
  if (!hasGoals(row)) return NO_FIGURE;
  return row.attemptsPerWin === null ? `>${row.games}` : attemptsText(row.attemptsPerWin);
}

export const fiveMoreText = ({ winRateWithFiveMore }: Analysis): string =>
  winRateWithFiveMore === null ? NO_FIGURE : wholePercent(winRateWithFiveMore);

/** Why the lost games were lost. */
export function lossRemarks({ goalsLeft, nearMissRate }: Analysis): string[] {
  const amount = (left: number): string => (left < 10 ? left.toFixed(1) : grouped(left));
  const left = goalsLeft
    .filter(({ rate }) => rate > 0)
    .map(({ label, meanLeft, target }) => `${amount(meanLeft)} of ${grouped(target)} (${label})`);
  return said(
    left.length > 0 && `a loss leaves ${left.join(', ')}`,
    nearMissRate !== null && `${wholePercent(nearMissRate)} are near misses`,
  );
}

/** The other figures that have no column of their own. */
export function otherRemarks(row: Analysis): string[] {
  const { unluckiest, interval, suggestedStars, shuffleRate, deadRate, stopped, worstSeed } = row;
  // Where the intervals overlap, the figure would show only the bot's own luck.
  const isWorse = unluckiest !== null && unluckiest.interval[1] < interval[0];
  return said(
    isWorse && `unluckiest tenth ${rateText(unluckiest.winRate, unluckiest.interval)}`,
    suggestedStars.length > 0 && `stars ${suggestedStars.map(grouped).join(' / ')}`,
    shuffleRate > 0 && `shuffle in ${percent(shuffleRate)}`,
    deadRate > 0 && `dead board in ${percent(deadRate)}`,
    stopped > 0 && `${counted(stopped, 'game')} stopped at 1,000 moves`,
    `worst seed ${worstSeed}`,
  );
}

/** Which side of its band a level surely lies on, by the model's prediction if there is one. */
export function missOf(row: AnalysisRow): 'too easy' | 'too hard' | null {
  const [low, high] = row.predictedInterval ?? row.interval;
  if (!row.band || !hasGoals(row)) return null;
  return low > row.band[1] ? 'too easy' : high < row.band[0] ? 'too hard' : null;
}

export function targetRemarks(row: AnalysisRow): string[] {
  const miss = missOf(row);
  return said(miss && row.band && `${miss} for the target ${rangeText(row.band)}`);
}

export function playerRemarks(row: AnalysisRow): string[] {
  const { predictedWinRate: winRate, predictedInterval: interval, extrapolated } = row;
  if (winRate === undefined || !interval) return [];
  return said(
    `players should win ${rateText(winRate, interval)}, once in ${attemptsText(1 / winRate)} attempts`,
    extrapolated && 'unlike any level that the model was fitted to',
  );
}
