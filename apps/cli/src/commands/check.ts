import { makePosition } from '@gemfall/core';
import { checkLevel, type Finding } from '@gemfall/solver';
import type { Command } from 'commander';
import { runBatch } from '../batch/batch.js';
import { ExitStatus, reportStatus } from '../exit-status.js';
import { expandInputs } from '../input/expand.js';
import type { LoadedLevel } from '../input/load.js';
import { examples } from '../options/examples.js';
import { addFormatOptions, addLevelOptions, type FormatOptions, type LevelOptions } from '../options/shared.js';
import { colors } from '../output/colors.js';
import type { FileRow, Layout } from '../output/rows.js';

interface Options extends LevelOptions, FormatOptions {
  readonly strict?: boolean;
}

interface CheckRow extends FileRow {
  readonly status: 'ok' | 'warned' | 'failed';
  readonly errors: number;
  readonly warnings: number;
  readonly findings: readonly (Omit<Finding, 'cells'> & { readonly cells: string[] })[];
}

const PAINTS = { ok: colors.green, warned: colors.yellow, failed: colors.red };

const layout: Layout<CheckRow> = {
  table: [{ title: 'status', text: ({ status }) => status, paint: (text, { status }) => PAINTS[status](text) }],
  details: ({ findings }) => findings.map(({ severity, message, code }) => `${severity}: ${message} [${code}]`),
  csv: ['status', 'errors', 'warnings', 'findings'],
};

function rowOf({ file, level, doubts }: LoadedLevel, isStrict?: boolean): CheckRow {
  const findings = [...checkLevel(level), ...doubts.map((doubt): Finding => ({ ...doubt, severity: 'warning' }))].map(
    (finding) => ({ ...finding, cells: finding.cells.map(makePosition) }),
  );
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  const status = errors > 0 || (isStrict && warnings > 0) ? 'failed' : warnings > 0 ? 'warned' : 'ok';
  if (status === 'failed') reportStatus(ExitStatus.badInput);
  return { file, status, errors, warnings, findings };
}

async function run(files: string[], options: Options): Promise<void> {
  await runBatch(
    await expandInputs(files),
    { ...options, jobs: 1 },
    { settings: { command: 'check' }, layout, quiet: true, rowsOf: async (loaded) => [rowOf(loaded, options.strict)] },
  );
}

export function define(command: Command): void {
  command
    .description('find faults in levels without playing them; exits with 2 on any error')
    .argument('[files...]', 'level files, folders, globs or links; "-" or none for standard input')
    .option('--strict', 'fail on warnings too');
  addLevelOptions(command);
  addFormatOptions(command);
  command
    .addHelpText(
      'after',
      examples({
        'check levels/': 'list what is wrong with each level',
        'check levels/ --strict --json': 'in CI, allowing no warning',
      }),
    )
    .action(run);
}
