import { NO_FIGURE, rangeText, wholePercent } from '../../lab/figures.js';
import type { Column, Layout } from '../../output/rows.js';
import { counted, grouped, percent } from '../../output/text.js';
import { type AnalysisRow, type Request, STRONGER_BOTS } from './measure.js';
import {
  addedRemarks,
  attemptsPerWinText,
  fiveMoreText,
  hasEnoughLosses,
  hasGoals,
  lossesOf,
  lossRemarks,
  otherRemarks,
  playerRemarks,
  skillRemarks,
  specialRemarks,
  suggestedMovesText,
  targetRemarks,
} from './remarks.js';

interface Shown {
  readonly hasBands: boolean;
  readonly showsLeftovers?: boolean;
}

export function botColumn(bots: readonly string[]): Column<{ readonly bot: string }> {
  return { title: 'bot', width: Math.max(...bots.map(({ length }) => length)), text: ({ bot }) => bot };
}

function leftoverLines(analysis: AnalysisRow): string[] {
  const { leftovers = [] } = analysis;
  const [losses, inShares] = [lossesOf(analysis), hasEnoughLosses(analysis)];
  if (!leftovers.flat().some(Boolean)) return [];
  const cell = (count: number): string =>
    count === 0 ? '.' : String(inShares ? Math.ceil((100 * count) / losses) : count);
  const line = (head: string, cells: string[]): string =>
    head.padStart(2) + cells.map((text) => text.padStart(4)).join('');
  const letters = leftovers[0].map((_, column) => String.fromCharCode(97 + column));
  return [
    inShares ? 'left over, in % of the lost games:' : `left over, in how many of the ${counted(losses, 'lost game')}:`,
    line('', letters),
    ...leftovers.map((counts, row) => line(String(row + 1), counts.map(cell))),
  ];
}

function csvFields({ settings, model, findsSkill }: Request, { hasBands }: Shown): string[] {
  const { specials, boosters = [] } = settings;
  return [
    ...['name', 'bot', 'games', 'wins', 'winRate', 'interval.0', 'interval.1', 'unluckiest.winRate', 'skillGap'],
    ...['moveLimit', 'targetWinRate', 'suggestedMoves', 'suggestedStars.0', 'suggestedStars.1', 'suggestedStars.2'],
    ...['hardestGoal.label', 'hardestGoal.rate', 'shuffleRate', 'deadRate', 'countdownRate', 'stopped'],
    ...['levelSeed', 'worstSeed', 'meanScore', 'movesPlayed', 'meanLegalMoves', 'meanCleared', 'meanRounds'],
    ...['attemptsPerWin', 'winRateWithFiveMore', 'nearMissRate', 'shortfall', 'otherDeals', 'added'],
    ...['unluckiest.interval.0', 'unluckiest.interval.1'],
    ...(hasBands ? ['band.0', 'band.1'] : []),
    ...(model ? ['predictedWinRate', 'predictedInterval.0', 'predictedInterval.1'] : []),
    ...(model ? ['predictedAttemptsPerWin', 'predictedMoves', 'extrapolated'] : []),
    ...(specials ? ['specials.allMade', 'specials.allFired', 'specials.combos'] : []),
    ...boosters.map((name) => `withBoosters.${name}.winRate`),
    ...(findsSkill ? ['skill'] : []),
  ];
}

export function analysisLayout(request: Request, shown: Shown): Layout<AnalysisRow> {
  const { bots, settings, model, addsBots } = request;
  const { targetWinRate = shown.hasBands ? undefined : 0.6 } = settings;
  const ifGoals = (text: (row: AnalysisRow) => string) => (row: AnalysisRow) => (hasGoals(row) ? text(row) : NO_FIGURE);
  return {
    table: [
      botColumn(addsBots ? [...bots, ...STRONGER_BOTS] : bots),
      { title: 'wins', width: 6, align: 'right', text: ifGoals(({ winRate }) => percent(winRate)) },
      { title: 'interval', align: 'right', text: ifGoals(({ interval }) => rangeText(interval)) },
      { title: 'tries', align: 'right', text: attemptsPerWinText },
      { title: 'limit', align: 'right', text: ({ moveLimit }) => String(moveLimit ?? NO_FIGURE) },
      { title: 'buying 5', align: 'right', text: fiveMoreText },
      {
        title: `for ${targetWinRate === undefined ? 'target' : wholePercent(targetWinRate)}`,
        align: 'right',
        text: suggestedMovesText,
      },
      { title: 'score', width: 7, align: 'right', text: ({ meanScore }) => grouped(meanScore) },
    ],
    details(row) {
      const isLast = row.bot === row.bots.at(-1);
      const isJudged = model ? isLast : row.bot === bots[0];
      return [
        ...[addedRemarks, lossRemarks, otherRemarks, specialRemarks].map((remarks) => remarks(row).join('; ')),
        ...(shown.showsLeftovers ? leftoverLines(row) : []),
        isLast && row.fault ? `check finds an error: ${row.fault}` : '',
        isLast ? skillRemarks(row).join('; ') : '',
        isJudged ? [...playerRemarks(row), ...targetRemarks(row)].join('; ') : '',
      ].filter(Boolean);
    },
    csv: csvFields(request, shown),
  };
}
