import type { JSX } from 'preact';
import { NO_FIGURE, rangeText, wholePercent } from '../../../lab/figures.js';
import type { AnalysisRow } from '../measure.js';
import { attemptsPerWinText, hasEnoughLosses, hasGoals, missOf } from '../remarks.js';
import { type ReportEntry, spikeText, titleOf } from './entry.js';
import { Summary, type SummaryColumn } from './summary.js';

type Column = SummaryColumn<ReportEntry>;

function rateColumn(title: string, rateOf: (row: AnalysisRow) => number | null | undefined): Column {
  const value = ({ rows: [first] }: ReportEntry): number | null => (hasGoals(first) ? (rateOf(first) ?? null) : null);
  const cell = (entry: ReportEntry): string => {
    const rate = value(entry);
    return rate === null ? NO_FIGURE : wholePercent(rate);
  };
  return { title, value, cell };
}

function addedNote(rows: readonly AnalysisRow[]): string | null {
  const { added, wins, bot } = rows[rows.length - 1];
  return added ? (wins > 0 ? `first won by ${bot}` : 'never won') : null;
}

/** The first bot's figures for every level. A column that no level has a figure for is left out. */
export function LevelSummary({ entries, spikes }: { entries: ReportEntry[]; spikes: AnalysisRow[][] }): JSX.Element {
  const notesOn = ({ rows }: ReportEntry, index: number): string =>
    [spikes[index].length > 0 && spikeText(spikes[index]), missOf(rows[0]), addedNote(rows)].filter(Boolean).join('; ');
  const columns: Column[] = [
    {
      ...{ title: 'Level', isText: true, value: titleOf },
      cell: (entry, index) => <a href={`#level-${index + 1}`}>{titleOf(entry)}</a>,
    },
    rateColumn(`Wins (${entries[0].rows[0].bot})`, ({ winRate }) => winRate),
    {
      title: 'Attempts per win',
      value: ({ rows: [first] }) => (hasGoals(first) ? 1 / first.winRate : null),
      cell: ({ rows: [first] }) => attemptsPerWinText(first),
    },
    rateColumn('Players, predicted', ({ predictedWinRate }) => predictedWinRate),
    {
      title: 'Target',
      value: ({ rows: [{ band }] }) => band?.[0] ?? null,
      cell: ({ rows: [{ band }] }) => (band ? rangeText(band) : NO_FIGURE),
    },
    { title: 'Moves', value: ({ level }) => level.moves, cell: ({ level }) => level.moves ?? NO_FIGURE },
    rateColumn('Buying 5 moves', ({ winRateWithFiveMore }) => winRateWithFiveMore),
    rateColumn('Near misses', ({ nearMissRate }) => nearMissRate),
    rateColumn('Left by a loss', (row) => (hasEnoughLosses(row) ? row.shortfall : null)),
    {
      title: 'Shuffles',
      value: ({ rows: [{ shuffleRate }] }) => shuffleRate,
      cell: ({ rows: [{ shuffleRate }] }) => wholePercent(shuffleRate),
    },
    {
      title: 'Skill',
      value: ({ rows: [{ skill }] }) => skill ?? null,
      cell: ({ rows: [{ skill }] }) => skill ?? NO_FIGURE,
    },
    {
      ...{ title: 'Notes', isText: true, value: (entry, index) => notesOn(entry, index) || null },
      cell: (entry, index) => <span class="alarm">{notesOn(entry, index)}</span>,
    },
  ];
  const filled = columns.filter(({ value }) => entries.some((entry, index) => value(entry, index) !== null));
  return <Summary rows={entries} columns={filled} />;
}
