import { stringify } from 'csv-stringify/sync';
import type { FileRow, RowPrinter } from './rows.js';
import { print } from './streams.js';
import { plainText } from './text.js';

function fieldAt(row: object, path: string): unknown {
  const value = path.split('.').reduce<unknown>((data, key) => (data as Record<string, unknown>)?.[key], row);
  if (typeof value === 'number' || value === null || value === undefined) return value;
  if (Array.isArray(value) && value.every((item) => typeof item !== 'object')) return plainText(value.join(' '));
  return plainText(typeof value === 'object' ? JSON.stringify(value) : String(value));
}

// Some spreadsheets split on semicolons, which would let the rest of a name start a cell of its own.
const printRecord = (record: readonly unknown[]): void =>
  print(stringify([record], { escape_formulas: true, quoted_match: ';', eof: false }));

export function createCsvPrinter(ownFields: readonly string[]): RowPrinter<FileRow> {
  const fields = [...new Set(['file', ...ownFields, 'status', 'message'])];
  printRecord(fields);
  return (row) => printRecord(fields.map((path) => fieldAt(row, path)));
}
