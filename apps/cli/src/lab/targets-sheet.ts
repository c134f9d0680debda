import type { Band } from './figures.js';
import { readFlagFile } from './flag-file.js';
import { matchRows, type NamedLevel, warnOfUnmatched } from './sheet/level-index.js';
import { rateFrom } from './sheet/numbers.js';
import { MAX_SHEET_MEGABYTES, readSheet, type Sheet, type SheetRow, type SheetShape } from './sheet/sheet.js';

type Key = 'low' | 'high' | 'target';

const SHAPE: SheetShape<Key> = {
  titles: {
    low: ['low', 'lo', 'min', 'from', 'lower', 'minwinrate', 'winratemin', 'winratelow', 'targetlow', 'targetmin'],
    high: ['high', 'hi', 'max', 'to', 'upper', 'maxwinrate', 'winratemax', 'winratehigh', 'targethigh', 'targetmax'],
    target: ['target', 'targetwinrate', 'targetrate', 'band', 'winrate', 'passrate', 'rate'],
  },
  needs: [['low', 'high'], ['target']],
  example: 'level,target" or "level,low,high',
};

/** A single rate stands for a band this far to each side, or less where that would reach past half of the rate. */
const MARGIN = 0.05;
const MIN_MARGIN = 0.01;

function bandAround(rate: number): Band {
  const margin = Math.max(MIN_MARGIN, Math.min(MARGIN, rate / 2));
  const middle = Math.min(1 - MIN_MARGIN, Math.max(margin, rate));
  return [Number((middle - margin).toFixed(9)), Number(Math.min(1, middle + margin).toFixed(9))];
}

/** Null for a row that is left blank. */
function bandOf({ line, cells }: SheetRow<Key>, header: Sheet<Key>['header']): Band | null {
  const keys: Key[] = cells.low || cells.high ? ['low', 'high'] : ['target'];
  const written = keys.map((key) => cells[key] ?? '').join(' to ');
  if (written === '') return null;
  const isPercent = written.includes('%') || keys.some((key) => /%|percent/i.test(header[key] ?? ''));
  const rates = written.split(/\s*(?:(?<!e)[-–—]|to)\s*/i).map((text) => rateFrom(text, isPercent));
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
export function readTargets(path: string, levels: readonly NamedLevel[]): Map<string, Band> {
  return readFlagFile('--targets', path, MAX_SHEET_MEGABYTES, (bytes) => {
    const { header, rows } = readSheet(bytes, SHAPE);
    const { byFile, unmatched } = matchRows(rows, levels);
    warnOfUnmatched(path, unmatched);
    const bands = new Map<string, Band>();
    for (const [file, own] of byFile) {
      for (const row of own) {
        const band = bandOf(row, header);
        if (band && String(bands.get(file) ?? band) !== String(band))
          throw new Error(`line ${row.line}: ${file} has a different target on an earlier line`);
        if (band) bands.set(file, band);
      }
    }
    if (bands.size === 0) throw new Error('it gives none of these levels a target');
    return bands;
  });
}
