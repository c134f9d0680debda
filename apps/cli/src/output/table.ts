import stringWidth from 'string-width';
import { colors } from './colors.js';
import { type Column, type FileRow, isErrorRow, type Layout, type RowPrinter } from './rows.js';
import { print } from './streams.js';
import { plainText } from './text.js';

const GAP = '  ';
const MIN_FILE_WIDTH = 12;
const MAX_FILE_WIDTH = 60;

const widthOf = ({ title, width = 0 }: Column<never>): number => Math.max(width, title.length);

function fit<Row>(text: string, column: Column<Row>, shown: string = text): string {
  const padding = ' '.repeat(Math.max(0, widthOf(column) - stringWidth(text)));
  return column.align === 'right' ? padding + shown : shown + padding;
}

function cell<Row>(column: Column<Row>, row: Row): string {
  const text = plainText(column.text(row));
  return fit(text, column, column.paint?.(text, row));
}

/** Keeps the end of a path, which says the most. */
function shortened(file: string, width: number): string {
  if (stringWidth(file) <= width) return file;
  const characters = [...file].slice(1 - width);
  while (stringWidth(characters.join('')) >= width) characters.shift();
  return `…${characters.join('')}`;
}

/** On a terminal, names give way so that rows do not wrap. Anywhere else they stay whole. */
function fileColumn<Row>(others: readonly Column<Row>[], files: readonly string[]): Column<FileRow> {
  const widest = files.reduce((width, file) => Math.max(width, stringWidth(plainText(file))), 0);
  const taken = others.reduce((sum, column) => sum + widthOf(column) + GAP.length, 0);
  const room = Math.max(MIN_FILE_WIDTH, (process.stdout.columns || Infinity) - taken);
  return { title: 'file', width: Math.min(widest, room, MAX_FILE_WIDTH), text: ({ file }) => shortened(file, room) };
}

/** On a terminal, a long line breaks between words. */
function wrapped(line: string, indent: string): string[] {
  const room = (process.stdout.columns || 0) - indent.length;
  const parts = room > 1 && line.length > room ? line.match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, 'g')) : null;
  return (parts ?? [line]).map((part) => indent + part);
}

/** Prints each row as it comes, so that a long batch shows its results early and keeps none. */
export function createTablePrinter<Row extends FileRow>(
  layout: Layout<Row>,
  files: readonly string[],
): RowPrinter<Row> {
  const first = fileColumn(layout.table, files);
  const columns: Column<Row>[] = [first, ...layout.table];
  const printCells = (cells: string[]): void => print(cells.join(GAP).trimEnd());

  printCells(columns.map((column) => fit(column.title, column, colors.bold(column.title))));
  return (row) => {
    if (isErrorRow(row)) return printCells([cell(first, row), colors.red('error'), plainText(row.message)]);
    printCells(columns.map((column) => cell(column, row)));
    for (const line of layout.details?.(row) ?? []) print(wrapped(plainText(line), GAP + GAP).join('\n'));
  };
}
