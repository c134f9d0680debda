import { ExitStatus, reportStatus } from '../exit-status.js';
import { FatalFault, messageOf, usageFault } from '../faults.js';
import { type LoadedLevel, loadLevel } from '../input/load.js';
import { loadPlugins } from '../input/plugins.js';
import type { Source } from '../input/sources.js';
import { type Runner, withRunner } from '../jobs/runner.js';
import type { BatchOptions } from '../options/shared.js';
import { startProgress } from '../output/progress.js';
import { createRowPrinter } from '../output/row-printer.js';
import { type ErrorRow, type FileRow, isErrorRow, type Layout } from '../output/rows.js';
import { flushed, printNote } from '../output/streams.js';
import { grouped } from '../output/text.js';
import { mapInOrder } from './in-order.js';
import type { Journal } from './journal.js';

export interface LevelContext {
  readonly runner: Runner;
  /** Moves the progress bar: how much of this level is done, from 0 to 1, and what to say beside it. */
  progress(share: number, text?: string): void;
}

export interface Batch<Row extends FileRow> {
  /** The command's name and each of its own options that can change a result; --resume insists on the same. */
  readonly settings: { readonly command: string } & Record<string, unknown>;
  readonly layout: Layout<Row>;
  /** Leaves levels' warnings to the command. */
  readonly quiet?: boolean;
  /** A level's results: one or more rows of plain JSON. Throwing gives an error row, and the batch goes on. */
  rowsOf(loaded: LoadedLevel, context: LevelContext): Promise<Row[]>;
  /** Sees each row in input order, those kept by --resume too, but no error row. */
  onRow?(row: Row, source: Source): void;
}

async function openJournal(
  sources: readonly Source[],
  options: BatchOptions,
  settings: object,
): Promise<Journal | null> {
  if (options.out !== undefined)
    return (await import('./journal.js')).openJournal(options.out, sources, options, settings);
  if (options.resume) throw usageFault('--resume needs the --out file to carry on from');
  return null;
}

/** Runs a command over many levels, several at a time, and prints the results in input order. */
export async function runBatch<Row extends FileRow>(
  sources: readonly Source[],
  options: BatchOptions,
  batch: Batch<Row>,
): Promise<void> {
  const loadOptions = { ...options, plugins: await loadPlugins(options.plugin), quiet: batch.quiet };
  const journal = await openJournal(sources, options, batch.settings);

  await withRunner(options, async (runner) => {
    const { signal } = runner;
    const files = sources.map(({ file }) => file);
    const printRow = await createRowPrinter(batch.layout, options, files);
    const bar = startProgress(sources.length);
    const shares = new Map<Source, number>();
    let finished = 0;

    const showProgress = (text = ''): void => {
      const done = [...shares.values()].reduce((sum, share) => sum + share, finished);
      bar.update(done, sources.length > 1 ? `${grouped(finished)}/${grouped(sources.length)}  ${text}` : text);
    };

    const compute = async (source: Source): Promise<(Row | ErrorRow)[]> => {
      const progress = (share: number, text?: string): void => {
        shares.set(source, Math.min(1, share));
        showProgress(text);
      };
      let fingerprint: string | null = null;
      let rows: (Row | ErrorRow)[];
      try {
        const bytes = source.read();
        fingerprint = journal?.fingerprintOf(source, bytes) ?? null;
        rows = await batch.rowsOf(loadLevel(source, loadOptions, bytes), { runner, progress });
      } catch (error) {
        if (error instanceof FatalFault) throw error;
        rows = signal.aborted ? [] : [{ file: source.file, status: 'error', message: messageOf(error) }];
      }
      // A result cut short by Ctrl-C is shown, but is not one to keep.
      if (!signal.aborted) journal?.append(source, fingerprint, rows);
      return rows;
    };

    const work = async (source: Source): Promise<[Source, (Row | ErrorRow)[]]> => {
      const rows = (journal?.saved(source) as Row[] | undefined) ?? (await compute(source));
      shares.delete(source);
      if (!signal.aborted) finished++;
      showProgress();
      await flushed();
      return [source, rows];
    };

    try {
      await mapInOrder(sources, { width: runner.slots + 1, signal }, work, ([source, rows]) => {
        for (const row of rows) {
          printRow(row);
          if (isErrorRow(row)) reportStatus(ExitStatus.badInput);
          else batch.onRow?.(row, source);
        }
      });
    } finally {
      bar.stop();
    }
    if (signal.aborted) {
      const advice = journal ? '; add --resume to do the rest' : '';
      printNote(`Interrupted after ${grouped(finished)} of ${grouped(sources.length)}${advice}.`);
    }
  });
}
