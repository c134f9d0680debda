// An analysis in words, for the table and the report alike.
import { type Analysis, MIN_LOSSES } from '@gemfall/solver';
import { attemptsText, NO_FIGURE, rangeText, rateText, wholePercent } from '../../lab/figures.js';
import { counted, grouped, percent, spoken } from '../../output/text.js';
import type { AnalysisRow } from './measure.js';

/** Stars are quantiles of the wins' scores, which a handful of wins cannot give. */
const MIN_WINS = 20;

const said = (...remarks: (string | false | null | undefined)[]): string[] =>
  remarks.filter((remark) => typeof remark === 'string');

export const hasGoals = ({ winRateByMoves }: Analysis): boolean => winRateByMoves.length > 0;

export const lossesOf = (row: Analysis): number => (hasGoals(row) ? row.games - row.wins : 0);

export const hasEnoughLosses = (row: Analysis): boolean => lossesOf(row) >= MIN_LOSSES;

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
export function lossRemarks(row: Analysis): string[] {
  const { goalsLeft, nearMissRate, countdownRate } = row;
  if (!hasEnoughLosses(row)) return said(lossesOf(row) > 0 && `only ${counted(lossesOf(row), 'game')} lost`);
  const amount = (left: number): string => (left < 10 ? left.toFixed(1) : grouped(left));
  const left = goalsLeft
    .filter(({ rate }) => rate > 0)
    .map(({ label, meanLeft, target }) => `${amount(meanLeft)} of ${grouped(target)} (${label})`);
  return said(
    left.length > 0 && `a loss leaves ${left.join(', ')}`,
    nearMissRate !== null && `${wholePercent(nearMissRate)} are near misses`,
    countdownRate > 0 &&
      `a countdown ends ${percent(countdownRate)} of games, and buying 5 moves wins less than a limit 5 higher would`,
  );
}

export function specialRemarks({ specials, withBoosters = {} }: Analysis): string[] {
  const mean = (count: number): string => count.toFixed(count < 0.1 ? 2 : 1);
  const kinds = Object.entries(specials?.made ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${mean(count)} ${spoken(name)}`);
  const hasAny = specials !== undefined && specials.allMade + specials.allFired + specials.combos > 0;
  return said(
    hasAny && `a game makes ${mean(specials.allMade)} specials${kinds.length > 0 ? ` (${kinds.join(', ')})` : ''}`,
    hasAny && `uses ${mean(specials.allFired)} singly, and ${mean(specials.combos)} pairs in combos`,
    ...Object.entries(withBoosters).map(
      ([name, { winRate, interval }]) => `wins ${rateText(winRate, interval)} with a starting ${spoken(name)}`,
    ),
  );
}

export const addedRemarks = ({ added, games }: AnalysisRow): string[] =>
  said(added && `added, for ${counted(games, 'game')}, since no weaker bot won`);

export function skillRemarks(row: AnalysisRow): string[] {
  const { skill, skillGap, bots } = row;
  const isNeverWon = row.added && row.wins === 0 && row.bot === bots.at(-1);
  return said(
    isNeverWon && 'no bot won; gemfall solve may show whether it can be won at all',
    !isNeverWon && skillGap !== null && `skill gap ${Math.round(100 * skillGap)} points`,
    typeof skill === 'number' &&
      (skill === 0 ? 'even skill-0 wins half the time' : `won half the time at skill-${skill}`),
    skill === null && hasGoals(row) && 'even skill-100 wins less than half the time',
  );
}

/** The other figures that have no column of their own. */
export function otherRemarks(row: Analysis): string[] {
  const { unluckiest, interval, suggestedStars, shuffleRate, deadRate, stopped, worstSeed, levelSeed } = row;
  // Where the intervals overlap, the figure would show only the bot's own luck.
  const isWorse = unluckiest !== null && unluckiest.interval[1] < interval[0];
  return said(
    isWorse && `unluckiest tenth ${rateText(unluckiest.winRate, unluckiest.interval)}`,
    suggestedStars.length > 0 &&
      row.games - lossesOf(row) >= MIN_WINS &&
      `stars ${suggestedStars.map(grouped).join(' / ')}`,
    shuffleRate > 0 && `shuffle in ${percent(shuffleRate)}`,
    deadRate > 0 && `dead board in ${percent(deadRate)}`,
    stopped > 0 && `${counted(stopped, 'game')} stopped at 1,000 moves`,
    levelSeed === null ? `worst seed ${worstSeed}` : `all on the deal of seed ${levelSeed}`,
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
  const { predictedWinRate: winRate, predictedInterval: interval, predictedMoves, extrapolated } = row;
  if (winRate === undefined || !interval) return [];
  return said(
    `players should win ${rateText(winRate, interval)}, once in ${attemptsText(1 / winRate)} attempts`,
    typeof predictedMoves === 'number' &&
      `${wholePercent(row.targetWinRate)} with about ${counted(predictedMoves, 'move')}`,
    extrapolated && 'unlike any level that the model was fitted to',
  );
}
