import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { LevelFile } from '@gemfall/core';

export const PROGRAM = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

/** Runs the built command line on these levels. Returns its JSON rows and its peak resident megabytes. */
export function runCli<Row>(
  command: string,
  levels: readonly LevelFile[],
  flags: string,
): { rows: Row[]; peakMb: number } {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-bench-'));
  try {
    for (const [index, level] of levels.entries()) writeFileSync(join(folder, `${index}.json`), JSON.stringify(level));
    const args = ['--import', REPORT_MEMORY, PROGRAM, command, folder, '--json', ...flags.split(' ')];
    const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
    if (status === 2 || status === null) throw new Error(`gemfall ${command} failed: ${stdout}${stderr}`);
    const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes) / 1024);
    return {
      rows: stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
      peakMb: Math.max(...peaks),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
