import type { FormatOptions } from '../options/shared.js';
import type { FileRow, Layout, RowPrinter } from './rows.js';
import { print } from './streams.js';
import { jsonLine } from './text.js';

/** `files` only sets the width of the table's first column. */
export async function createRowPrinter<Row extends FileRow>(
  layout: Layout<Row>,
  format: FormatOptions,
  files: readonly string[],
): Promise<RowPrinter<Row>> {
  if (format.json) return (row) => print(jsonLine(row));
  if (format.csv) return (await import('./csv.js')).createCsvPrinter(layout.csv);
  return (await import('./table.js')).createTablePrinter(layout, files);
}
