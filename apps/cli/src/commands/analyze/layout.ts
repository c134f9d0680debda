import type { LevelFile } from '@gemfall/core';
import type { Analysis, WinRate } from '@gemfall/solver';
import type { FileRow, Layout } from '../../output/rows.js';
import { counted, grouped, percent } from '../../output/text.js';

export interface AnalysisRow extends FileRow, Analysis {
  readonly name: string;
  readonly moveLimit: number | null;
  readonly skillGap: number | null;
  /** Only for a report, and only in a file's first row. */
  readonly level?: LevelFile;
}

export const NO_FIGURE = '-';

export const hasGoals = ({ winRateByMoves }: Analysis): boolean => winRateByMoves.length > 0;
export const wholePercent = (fraction: number): string => `${Math.round(100 * fraction)}%`;
export const intervalText = ({ interval: [low, high] }: WinRate): string =>
  `${Math.round(100 * low)}-${wholePercent(high)}`;

export function suggestedMovesText(row: AnalysisRow): string {
  if (!hasGoals(row)) return NO_FIGURE;
  return row.suggestedMoves === null
    ? `>${Math.max(row.moveLimit ?? 0, row.winRateByMoves.length - 1)}`
    : `${row.suggestedMoves}`;
}

/** The figures that have no column of their own. */
export function remarksOn(row: AnalysisRow): string[] {
  const { suggestedStars, hardestGoal, shuffleRate, deadRate, stopped } = row;
  return [
    suggestedStars.length > 0 && `stars ${suggestedStars.map(grouped).join(' / ')}`,
    hardestGoal && `${hardestGoal.label} unmet in ${wholePercent(hardestGoal.rate)}`,
    shuffleRate > 0 && `shuffle in ${percent(shuffleRate)}`,
    deadRate > 0 && `dead board in ${percent(deadRate)}`,
    stopped > 0 && `${counted(stopped, 'game')} stopped at 1,000 moves`,
  ].filter((remark) => typeof remark === 'string');
}

export function analysisLayout(bots: readonly string[], targetWinRate: number): Layout<AnalysisRow> {
  const ifGoals = (text: (row: AnalysisRow) => string) => (row: AnalysisRow) => (hasGoals(row) ? text(row) : NO_FIGURE);
  return {
    table: [
      { title: 'bot', width: Math.max(...bots.map(({ length }) => length)), text: ({ bot }) => bot },
      { title: 'wins', width: 6, align: 'right', text: ifGoals(({ winRate }) => percent(winRate)) },
      { title: 'interval', align: 'right', text: ifGoals(intervalText) },
      {
        title: 'unlucky',
        align: 'right',
        text: ({ unluckiest }) => (unluckiest ? wholePercent(unluckiest.winRate) : NO_FIGURE),
      },
      { title: 'limit', align: 'right', text: ({ moveLimit }) => String(moveLimit ?? NO_FIGURE) },
      { title: `for ${wholePercent(targetWinRate)}`, align: 'right', text: suggestedMovesText },
      { title: 'score', width: 7, align: 'right', text: ({ meanScore }) => grouped(meanScore) },
      { title: 'worst seed', align: 'right', text: ({ worstSeed }) => String(worstSeed) },
    ],
    details(row) {
      const showsGap = row.skillGap !== null && row.bot === bots.at(-1);
      const gap = showsGap
        ? `skill gap ${Math.round(100 * row.skillGap)} points between the best bot and the worst`
        : '';
      return [remarksOn(row).join('; '), gap].filter(Boolean);
    },
    csv: [
      ...['name', 'bot', 'games', 'wins', 'winRate', 'interval.0', 'interval.1', 'unluckiest.winRate', 'skillGap'],
      ...['moveLimit', 'targetWinRate', 'suggestedMoves', 'suggestedStars', 'hardestGoal.label', 'hardestGoal.rate'],
      ...['shuffleRate', 'deadRate', 'stopped', 'worstSeed', 'meanScore', 'movesPlayed'],
      ...['meanLegalMoves', 'meanCleared', 'meanRounds', 'winRateByMoves'],
    ],
  };
}
