import type { Tuning } from '@gemfall/solver';
import type { Edit } from '../../lab/edits.js';
import { type Band, NO_FIGURE, rangeText, rateText, wholePercent } from '../../lab/figures.js';
import { colors } from '../../output/colors.js';
import type { FileRow, Layout } from '../../output/rows.js';

export interface TunedRow extends FileRow {
  /** `skipped` has no target. */
  readonly status: Tuning['status'] | 'skipped';
  readonly out: string;
  readonly name: string;
  readonly band: Band | null;
  readonly before: number | null;
  /** The confirmation on fresh seeds. */
  readonly winRate: number | null;
  readonly interval: readonly [number, number] | null;
  readonly games: number | null;
  /** With a model: where players' true rate should lie. */
  readonly predictedInterval?: readonly [number, number];
  readonly extrapolated?: boolean;
  readonly edits: readonly Edit[];
  /** The same in words, with what the levers changed. */
  readonly changes: string;
  readonly moveLimit: number | null;
  /** Why it failed or was skipped. */
  readonly reason?: string;
  readonly otherDeals: boolean;
}

const PAINTS = { tuned: colors.green, kept: colors.dim, skipped: colors.yellow, failed: colors.red };

const orNone = <Value>(value: Value | null, text: (value: Value) => string): string =>
  value === null ? NO_FIGURE : text(value);

export const tunedLayout: Layout<TunedRow> = {
  table: [
    { title: 'status', width: 7, text: ({ status }) => status, paint: (text, { status }) => PAINTS[status](text) },
    { title: 'target', width: 7, align: 'right', text: ({ band }) => orNone(band, rangeText) },
    { title: 'before', align: 'right', text: ({ before }) => orNone(before, wholePercent) },
    { title: 'after', align: 'right', text: ({ winRate }) => orNone(winRate, wholePercent) },
    { title: 'interval', align: 'right', text: ({ interval }) => orNone(interval, rangeText) },
  ],
  details: ({ changes, reason, winRate, predictedInterval, extrapolated }) =>
    [
      reason ?? changes,
      predictedInterval && winRate !== null ? `players should win ${rateText(winRate, predictedInterval)}` : '',
      extrapolated ? 'it is now unlike any level that the model was fitted to' : '',
    ].filter(Boolean),
  csv: [
    ...['status', 'out', 'name', 'band.0', 'band.1', 'before', 'winRate', 'interval.0', 'interval.1', 'games'],
    ...['predictedInterval.0', 'predictedInterval.1', 'moveLimit', 'changes', 'reason'],
  ],
};
