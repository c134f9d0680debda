import type { LevelFile } from '@gemfall/core';
import type { BotName } from '@gemfall/solver';
import type { Edit } from '../../lab/edits.js';
import { NO_FIGURE, pointsText } from '../../lab/figures.js';
import { colors } from '../../output/colors.js';
import type { FileRow, Layout } from '../../output/rows.js';
import { counted, grouped, percent } from '../../output/text.js';
import { botColumn } from '../analyze/layout.js';

/** A `Comparison`, in which a side that is missing or has no goal has no win rate. */
export interface ComparisonRow extends FileRow {
  /** `same` is a level whose edits, if any, no game depends on. */
  readonly status: 'same' | 'edited' | 'added' | 'removed';
  readonly oldFile: string | null;
  readonly name: string;
  readonly bot: BotName;
  readonly games: number;
  readonly before: number | null;
  readonly after: number | null;
  readonly change: number | null;
  readonly interval: readonly [number, number] | null;
  readonly significant: boolean;
  /** Surely further than --max-drift. */
  readonly drifted: boolean;
  readonly meanScoreBefore: number | null;
  readonly meanScoreAfter: number | null;
  readonly edits: readonly Edit[];
  /** The same in words. */
  readonly changes: string;
  readonly otherDeals: boolean;
  /** Only for a report, and only in an edited file's first row. */
  readonly levels?: readonly [before: LevelFile, after: LevelFile];
}

export const rateOrNone = (rate: number | null): string => (rate === null ? NO_FIGURE : percent(rate));
export const changeText = ({ change }: ComparisonRow): string => (change === null ? NO_FIGURE : pointsText(change));
export const changeRangeText = ({ interval, status }: ComparisonRow): string =>
  interval && status === 'edited' ? interval.map(pointsText).join(' to ') : NO_FIGURE;

export function verdictOf({ status, significant, drifted, change }: ComparisonRow): string {
  if (status !== 'edited') return status;
  if (change === null) return 'no goal';
  if (!significant) return 'no clear change';
  return `${change > 0 ? 'easier' : 'harder'}${drifted ? ' (drift)' : ''}`;
}

/** Such as "1 harder, 34 same". */
export function tallyText(verdicts: readonly string[]): string {
  const countOf = (verdict: string): number => verdicts.filter((other) => other === verdict).length;
  const counts = [...new Set(verdicts)].map((verdict) => `${grouped(countOf(verdict))} ${verdict}`);
  return `${counted(verdicts.length, 'comparison')}: ${counts.join(', ')}`;
}

function paint(text: string, { drifted, significant, status }: ComparisonRow): string {
  if (drifted) return colors.red(text);
  return significant ? colors.yellow(text) : status === 'same' ? colors.dim(text) : text;
}

export function comparisonLayout(bots: readonly BotName[]): Layout<ComparisonRow> {
  return {
    table: [
      ...(bots.length > 1 ? [botColumn(bots)] : []),
      { title: 'before', align: 'right', text: ({ before }) => rateOrNone(before) },
      { title: 'after', width: 6, align: 'right', text: ({ after }) => rateOrNone(after) },
      { title: 'change', align: 'right', text: changeText },
      { title: 'interval', width: 14, align: 'right', text: changeRangeText },
      { title: 'verdict', width: 15, text: verdictOf, paint },
    ],
    details({ bot, changes, status, change, meanScoreBefore, meanScoreAfter }) {
      const hasOnlyScores = status === 'edited' && change === null;
      return [
        hasOnlyScores ? `mean score ${grouped(meanScoreBefore ?? 0)} → ${grouped(meanScoreAfter ?? 0)}` : '',
        bot === bots.at(-1) ? changes : '',
      ].filter(Boolean);
    },
    csv: [
      ...['oldFile', 'name', 'bot', 'games', 'before', 'after', 'change', 'interval.0', 'interval.1'],
      ...['significant', 'drifted', 'meanScoreBefore', 'meanScoreAfter', 'changes'],
    ],
  };
}
