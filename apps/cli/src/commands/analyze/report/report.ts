import type { PlayerModel } from '@gemfall/solver';
import { loadPlugins } from '../../../input/plugins.js';
import { receiveLevel } from '../../../jobs/receive-level.js';
import type { PageOptions } from '../../../options/page.js';
import type { PluginOptions } from '../../../options/shared.js';
import type { AnalysisRow } from '../measure.js';
import type { ReportEntry } from './entry.js';
import { renderPage } from './page.js';
import { openReportFile, type Report } from './report-file.js';

interface Options extends PluginOptions, PageOptions {
  readonly seed: number;
  readonly model?: PlayerModel;
}

export async function openReport(path: string, { plugin, seed, page, model }: Options): Promise<Report<AnalysisRow>> {
  const plugins = await loadPlugins(plugin);
  return openReportFile(path, (rows, missing) => {
    const entries: ReportEntry[] = [];
    for (const row of rows) {
      if (row.level) entries.push({ level: receiveLevel(row.level, plugins), rows: [] });
      entries.at(-1)?.rows.push(row);
    }
    return renderPage({ entries, missing, seed, page, model });
  });
}
