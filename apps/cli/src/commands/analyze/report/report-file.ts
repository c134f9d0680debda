import { usageFault } from '../../../faults.js';
import { printNote } from '../../../output/streams.js';
import { checkWritable, replaceFile } from '../../../output/write-file.js';

export interface Report<Row> {
  /** Takes the rows in input order. */
  add(row: Row): void;
  /** `files` are all that were asked for, so that the page can name those it lacks. */
  write(files: readonly string[]): void;
}

/** Gathers rows, and has `render` make a page of them. A path that will not do is refused at once. */
export function openReportFile<Row extends { readonly file: string }>(
  path: string,
  render: (rows: readonly Row[], missing: readonly string[]) => string,
): Report<Row> {
  // Otherwise `--report levels/*.json` would overwrite the first level.
  if (!/\.html?$/i.test(path)) throw usageFault(`--report ${path}: the name must end in .html`);
  checkWritable('--report', path);
  const rows: Row[] = [];
  return {
    add: (row) => void rows.push(row),
    write(files) {
      if (rows.length === 0) return printNote(`No level was measured, so ${path} was not written`);
      const measured = new Set(rows.map(({ file }) => file));
      const missing = files.filter((file) => !measured.has(file));
      replaceFile(path, render(rows, missing));
      printNote(`Wrote ${path}`);
    },
  };
}
