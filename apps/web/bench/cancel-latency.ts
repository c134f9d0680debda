import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { build, type InlineConfig, preview } from 'vite';

const JOBS = ['hint', 'solve', 'analyze', 'generate'];
/** Cancels land early and late in a job. The first run is not counted, since it may include loading the worker. */
const RUN_MS = [500, 30, 50, 70, 110, 130, 170, 230, 370, 590, 2000];

/** For each of the worker's jobs, the milliseconds from an abort until the work has stopped. */
export async function measureCancels(browser: Browser): Promise<Map<string, number[]>> {
  const outDir = mkdtempSync(join(tmpdir(), 'gemfall-bench-'));
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL('./cancel-page', import.meta.url)),
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const [server, page] = await Promise.all([preview(config), browser.newPage()]);
  try {
    await page.goto(server.resolvedUrls?.local[0] as string);
    const latencies = new Map<string, number[]>();
    for (const job of JOBS) {
      const times: number[] = [];
      for (const runMs of RUN_MS) times.push(await page.evaluate<number>(`timeCancel('${job}', ${runMs})`));
      latencies.set(job, times.slice(1));
    }
    return latencies;
  } finally {
    await Promise.all([page.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  }
}
