import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { runBatch } from '../../batch/batch.js';
import { usageFault } from '../../faults.js';
import { isWithin } from '../../input/project.js';
import { isAddress } from '../../input/sources.js';
import { expandPack, isFolder } from '../../lab/pack.js';
import type { FileRow, Layout } from '../../output/rows.js';
import { replaceFile } from '../../output/write-file.js';
import { type ConvertOptions, extensionOf, textOf } from './forms.js';

interface ConvertedRow extends FileRow {
  readonly to: string;
  readonly out: string;
}

const layout: Layout<ConvertedRow> = { table: [{ title: 'written to', text: ({ out }) => out }], csv: [] };

/** Writes each level into the --out folder under its own name. Clashes are refused before anything is written. */
export async function convertMany(names: readonly string[], options: ConvertOptions): Promise<void> {
  const { to, out, force } = options;
  if (to === undefined || out === undefined)
    throw usageFault('for many levels, give a form with --to and a folder with --out');
  if (existsSync(out) && !isFolder(out)) throw usageFault(`--out ${out}: it is a file, not a folder`);
  const extension = extensionOf(to);
  // An --out folder within the pack holds the results of an earlier run.
  const isInPack = names.some((name) => isFolder(name) && isWithin(name, out) && resolve(name) !== resolve(out));
  const sources = (await expandPack(names, [])).filter(({ file }) => !(isInPack && isWithin(out, file)));
  const paths = new Map<string, string>();
  const writers = new Map<string, string>();
  for (const { file, place } of sources) {
    if (file === '-' || isAddress(file)) throw usageFault('a link or standard input has no name; convert it alone');
    const path = join(out, `${place.replace(/\.[^./\\]+$/, '')}.${extension}`);
    if ((writers.get(path) ?? file) !== file)
      throw usageFault(`${writers.get(path)} and ${file} would both be written to ${path}`);
    if (!force && existsSync(path))
      throw usageFault(`${path} exists; choose another --out, or add --force to overwrite it`);
    paths.set(file, path);
    writers.set(path, file);
  }
  await runBatch(
    sources,
    { ...options, out: undefined, jobs: 1 },
    {
      settings: { command: 'convert' },
      layout,
      async rowsOf(loaded) {
        const path = paths.get(loaded.file) as string;
        const text = textOf(loaded, to, options, path);
        mkdirSync(dirname(path), { recursive: true });
        replaceFile(path, text);
        return [{ file: loaded.file, to, out: path }];
      },
    },
  );
}
