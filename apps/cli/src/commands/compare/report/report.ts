import { loadPlugins } from '../../../input/plugins.js';
import { receiveLevel } from '../../../jobs/receive-level.js';
import type { PluginOptions } from '../../../options/shared.js';
import { openReportFile, type Report } from '../../analyze/report/report-file.js';
import type { ComparisonRow } from '../layout.js';
import type { Change } from './change-card.js';
import { renderPage } from './page.js';

export async function openReport(
  path: string,
  { plugin, seed }: PluginOptions & { readonly seed: number },
): Promise<Report<ComparisonRow>> {
  const plugins = await loadPlugins(plugin);
  return openReportFile(path, (rows, missing) => {
    const changes: Change[] = [];
    for (const row of rows) {
      const levels = row.levels?.map((level) => receiveLevel(level, plugins)) ?? [];
      if (row.bot === rows[0].bot) changes.push({ levels, rows: [] });
      changes.at(-1)?.rows.push(row);
    }
    return renderPage(changes, missing, seed);
  });
}
