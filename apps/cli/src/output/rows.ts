export interface FileRow {
  readonly file: string;
}

export interface ErrorRow extends FileRow {
  readonly status: 'error';
  readonly message: string;
}

export const isErrorRow = (row: FileRow): row is ErrorRow => 'status' in row && row.status === 'error';

export interface Column<Row> {
  readonly title: string;
  /** Rows are printed as they come, so a column's width is set beforehand; at least its title's. */
  readonly width?: number;
  readonly align?: 'right';
  text(row: Row): string;
  paint?(text: string, row: Row): string;
}

/** How rows are shown other than as JSON. Both forms start with the file, and make users' text safe. */
export interface Layout<Row> {
  readonly table: readonly Column<Row>[];
  /** Lines to show under a row of the table. */
  details?(row: Row): string[];
  /** Field names, or paths such as `interval.0`. Lists are joined by spaces. */
  readonly csv: readonly string[];
}

export type RowPrinter<Row> = (row: Row | ErrorRow) => void;
