import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, usageFault } from '../../../faults.js';
import { loadPlugins } from '../../../input/plugins.js';
import { receiveLevel } from '../../../jobs/receive-level.js';
import type { PluginOptions } from '../../../options/shared.js';
import { printNote } from '../../../output/streams.js';
import type { AnalysisRow } from '../layout.js';
import type { ReportEntry } from './level-card.js';
import { renderPage } from './page.js';

export interface Report {
  /** Takes the rows in input order. */
  add(row: AnalysisRow): void;
  /** `files` are all that were asked for, so that the page can name those it lacks. */
  write(files: readonly string[]): void;
}

/** Refuses a path that cannot be written now, not after an hour of games. */
export async function openReport(path: string, options: PluginOptions & { readonly seed: number }): Promise<Report> {
  const guard = (act: () => void): void => {
    try {
      act();
    } catch (error) {
      throw usageFault(`--report ${path}: ${messageOf(error)}`);
    }
  };
  // Otherwise `--report levels/*.json` would overwrite the first level.
  if (!/\.html?$/i.test(path)) throw usageFault(`--report ${path}: the name must end in .html`);
  const plugins = await loadPlugins(options.plugin);
  guard(() => {
    mkdirSync(dirname(path), { recursive: true });
    const existed = existsSync(path);
    appendFileSync(path, '');
    if (!existed) rmSync(path);
  });
  const entries: ReportEntry[] = [];
  return {
    add(row) {
      if (row.level) entries.push({ level: receiveLevel(row.level, plugins), rows: [] });
      entries.at(-1)?.rows.push(row);
    },
    write(files) {
      if (entries.length === 0) return printNote(`No level was measured, so ${path} was not written`);
      const measured = new Set(entries.map(({ rows }) => rows[0].file));
      const page = renderPage({ entries, missing: files.filter((file) => !measured.has(file)), seed: options.seed });
      guard(() => writeFileSync(path, page));
      printNote(`Wrote ${path}`);
    },
  };
}
