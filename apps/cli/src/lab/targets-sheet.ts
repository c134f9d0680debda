import type { Band } from './figures.js';
import { readFlagFile } from './flag-file.js';
import type { NamedColumns, SheetShape } from './sheet/columns.js';
import type { NamedLevel } from './sheet/level-index.js';
import { FRACTION, fractionFault, rateFrom } from './sheet/numbers.js';
import { MAX_SHEET_MEGABYTES, Sheet, type SheetNotes, type SheetRow } from './sheet/sheet.js';
import { isPercentTitle, titled, WIN_RATE } from './sheet/titles.js';

type Key = 'low' | 'high' | 'target';

const AIM = '(target|desired|planned|intended)';
const RATE = `(${WIN_RATE}|rate|band|percent)( percent)?`;
const edge = (words: string): RegExp =>
  titled(`(${AIM} )?(${words})( ${AIM})?( ${RATE})?`, `(${AIM} )?${RATE} (${words})( percent)?`);

const SHAPE: SheetShape<Key> = {
  titles: {
    low: edge('low|lo|min|from|lower'),
    high: edge('high|hi|max|to|upper'),
    target: titled(`${AIM}( ${RATE})?`, `${RATE} ${AIM}( percent)?`, 'band( percent)?'),
  },
  // Beside other figures, a plain win rate is likely to be one that was observed.
  vagueTitles: { target: titled(RATE) },
  needs: [['low', 'high', 'target'], ['low', 'high'], ['target']],
  usual: ['target'],
};

const DASH = /\s*(?:(?<!e)[-–—]|to)\s*/i;

/** A single rate stands for a band this far to each side, or less where that would reach past half of the rate. */
const MARGIN = 0.05;
const MIN_MARGIN = 0.01;

function bandAround(rate: number): Band {
  const margin = Math.max(MIN_MARGIN, Math.min(MARGIN, rate / 2));
  const middle = Math.min(1 - MIN_MARGIN, Math.max(margin, rate));
  return [Number((middle - margin).toFixed(9)), Number(Math.min(1, middle + margin).toFixed(9))];
}

const writtenIn = ({ low, high, target = '' }: SheetRow<Key>['cells']): string =>
  low || high ? `${low} to ${high}` : target;

/** Null for a row that is left blank. */
function bandOf({ line, cells }: SheetRow<Key>, isPercentColumn: boolean): Band | null {
  const written = writtenIn(cells);
  if (written === '') return null;
  const isPercent = isPercentColumn || written.includes('%');
  const rates = written.split(DASH).map((text) => rateFrom(text, isPercent));
  const [low, high] = rates;
  if (rates.length === 1 && low !== undefined) return bandAround(low);
  if (rates.length === 2 && low !== undefined && high !== undefined && high - low > 2 * MIN_MARGIN - 1e-9)
    return [low, high];
  throw new Error(
    `line ${line}: "${written.slice(0, 40)}" is not a win rate such as 0.35 or 35%, nor a band such as 30-45% that ` +
      'is at least 2 points wide',
  );
}

/** The band of each file that the sheet gives one. */
export function readTargets(
  path: string,
  levels: readonly NamedLevel[],
  named: NamedColumns = {},
): SheetNotes & { bands: Map<string, Band> } {
  return readFlagFile('--targets', path, MAX_SHEET_MEGABYTES, (bytes) => {
    const sheet = new Sheet(bytes, SHAPE, named);
    const percentTitle = Object.values(sheet.titles).find(isPercentTitle);
    const bands = new Map<string, Band>();
    const notes = sheet.read(levels, (row) => {
      const highest = writtenIn(row.cells).split(DASH).at(-1) ?? '';
      if (percentTitle && FRACTION.test(highest)) throw fractionFault(highest, percentTitle);
      const band = bandOf(row, percentTitle !== undefined);
      const middle = rateFrom(row.cells.target ?? '', percentTitle !== undefined);
      if (band && middle !== undefined && (middle < band[0] || middle > band[1]))
        throw new Error(`line ${row.line}: its target lies outside ${writtenIn(row.cells)}; choose with --columns`);
      if (band && String(bands.get(row.file) ?? band) !== String(band))
        throw new Error(`line ${row.line}: ${row.file} has a different target on an earlier line`);
      if (band) bands.set(row.file, band);
    });
    if (bands.size === 0) throw new Error('it gives none of these levels a target');
    return { ...notes, bands };
  });
}
