import { NO_FIGURE, rangeText, wholePercent } from '../../lab/figures.js';
import type { Column, Layout } from '../../output/rows.js';
import { grouped, percent } from '../../output/text.js';
import type { AnalysisRow } from './measure.js';
import {
  attemptsPerWinText,
  fiveMoreText,
  hasGoals,
  lossRemarks,
  otherRemarks,
  playerRemarks,
  suggestedMovesText,
  targetRemarks,
} from './remarks.js';

interface Shown {
  readonly bots: readonly string[];
  readonly targetWinRate: number;
  readonly hasModel: boolean;
  readonly hasBands: boolean;
  readonly leftovers?: boolean;
}

export function botColumn(bots: readonly string[]): Column<{ readonly bot: string }> {
  return { title: 'bot', width: Math.max(...bots.map(({ length }) => length)), text: ({ bot }) => bot };
}

function leftoverLines({ leftovers = [], games, wins }: AnalysisRow): string[] {
  if (!leftovers.flat().some(Boolean)) return [];
  const cell = (count: number): string => (count === 0 ? '.' : String(Math.ceil((100 * count) / (games - wins))));
  const line = (head: string, cells: string[]): string =>
    head.padStart(2) + cells.map((text) => text.padStart(4)).join('');
  const letters = leftovers[0].map((_, column) => String.fromCharCode(97 + column));
  return [
    'left over, in % of the lost games:',
    line('', letters),
    ...leftovers.map((counts, row) => line(String(row + 1), counts.map(cell))),
  ];
}

export function analysisLayout({ bots, targetWinRate, hasModel, hasBands, leftovers }: Shown): Layout<AnalysisRow> {
  const ifGoals = (text: (row: AnalysisRow) => string) => (row: AnalysisRow) => (hasGoals(row) ? text(row) : NO_FIGURE);
  return {
    table: [
      botColumn(bots),
      { title: 'wins', width: 6, align: 'right', text: ifGoals(({ winRate }) => percent(winRate)) },
      { title: 'interval', align: 'right', text: ifGoals(({ interval }) => rangeText(interval)) },
      { title: 'tries', align: 'right', text: attemptsPerWinText },
      { title: 'limit', align: 'right', text: ({ moveLimit }) => String(moveLimit ?? NO_FIGURE) },
      { title: 'with +5', align: 'right', text: fiveMoreText },
      { title: `for ${wholePercent(targetWinRate)}`, align: 'right', text: suggestedMovesText },
      { title: 'score', width: 7, align: 'right', text: ({ meanScore }) => grouped(meanScore) },
    ],
    details(row) {
      const isLast = row.bot === bots.at(-1);
      const isJudged = hasModel ? isLast : row.bot === bots[0];
      const gap = isLast && row.skillGap !== null ? Math.round(100 * row.skillGap) : null;
      return [
        lossRemarks(row).join('; '),
        otherRemarks(row).join('; '),
        ...(leftovers ? leftoverLines(row) : []),
        gap === null ? '' : `skill gap ${gap} points between the best bot and the worst`,
        isJudged ? [...playerRemarks(row), ...targetRemarks(row)].join('; ') : '',
      ].filter(Boolean);
    },
    // Released columns keep their places, so those added since come after the last two.
    csv: [
      ...['name', 'bot', 'games', 'wins', 'winRate', 'interval.0', 'interval.1', 'unluckiest.winRate', 'skillGap'],
      ...['moveLimit', 'targetWinRate', 'suggestedMoves', 'suggestedStars', 'hardestGoal.label', 'hardestGoal.rate'],
      ...['shuffleRate', 'deadRate', 'stopped', 'worstSeed', 'meanScore', 'movesPlayed'],
      ...['meanLegalMoves', 'meanCleared', 'meanRounds', 'winRateByMoves', 'status', 'message'],
      ...['attemptsPerWin', 'winRateWithFiveMore', 'nearMissRate', 'shortfall', 'otherDeals'],
      ...['unluckiest.interval.0', 'unluckiest.interval.1'],
      ...(hasBands ? ['band.0', 'band.1'] : []),
      ...(hasModel ? ['predictedWinRate', 'predictedInterval.0', 'predictedInterval.1'] : []),
      ...(hasModel ? ['predictedAttemptsPerWin', 'extrapolated'] : []),
      ...(leftovers ? ['leftovers'] : []),
    ],
  };
}
