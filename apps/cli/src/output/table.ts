import stringWidth from 'string-width';
import { colors } from './colors.js';
import { type Column, type FileRow, isErrorRow, type Layout, type RowPrinter } from './rows.js';
import { print } from './streams.js';
import { plainText } from './text.js';

const GAP = '  ';
const MAX_FILE_WIDTH = 60;

function fit<Row>(text: string, { title, width = 0, align }: Column<Row>, shown: string = text): string {
  const padding = ' '.repeat(Math.max(0, Math.max(width, title.length) - stringWidth(text)));
  return align === 'right' ? padding + shown : shown + padding;
}

function cell<Row>(column: Column<Row>, row: Row): string {
  const text = plainText(column.text(row));
  return fit(text, column, column.paint?.(text, row));
}

/** Prints each row as it comes, so that a long batch shows its results early and keeps none. */
export function createTablePrinter<Row extends FileRow>(
  layout: Layout<Row>,
  files: readonly string[],
): RowPrinter<Row> {
  const widest = files.reduce((width, file) => Math.max(width, stringWidth(plainText(file))), 0);
  const first: Column<FileRow> = { title: 'file', width: Math.min(widest, MAX_FILE_WIDTH), text: ({ file }) => file };
  const columns: Column<Row>[] = [first, ...layout.table];
  const printCells = (cells: string[]): void => print(cells.join(GAP).trimEnd());

  printCells(columns.map((column) => fit(column.title, column, colors.bold(column.title))));
  return (row) => {
    if (isErrorRow(row)) return printCells([cell(first, row), colors.red('error'), plainText(row.message)]);
    printCells(columns.map((column) => cell(column, row)));
    for (const line of layout.details?.(row) ?? []) print(`${GAP}${GAP}${plainText(line)}`);
  };
}
