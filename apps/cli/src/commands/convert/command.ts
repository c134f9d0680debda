import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { usageFault } from '../../faults.js';
import type { LoadedLevel } from '../../input/load.js';
import { withOneLevel } from '../../input/one-level.js';
import { isAddress } from '../../input/sources.js';
import { isFolder } from '../../lab/pack.js';
import { examples } from '../../options/examples.js';
import { addPageOption } from '../../options/page.js';
import { addFilesArgument, addJsonOption, addLevelOptions, addMovesOption } from '../../options/shared.js';
import { print } from '../../output/streams.js';
import { jsonLine, plainText } from '../../output/text.js';
import { replaceFile } from '../../output/write-file.js';
import { type ConvertOptions, extensionOf, FORMS, formOf, textOf } from './forms.js';

/** Every form has these only inside quotes, where their escapes read back the same. */
const QUOTED_CONTROLS = /[\u007f-\u009f]/g;

function convertOne(loaded: LoadedLevel, options: ConvertOptions): void {
  const { out, force, json } = options;
  const form = formOf(options);
  const text = textOf(loaded, form, options, out);
  if (out !== undefined && !force && existsSync(out)) throw usageFault(`${out} exists; add --force to replace it`);
  if (out !== undefined) replaceFile(out, text);
  if (json) print(jsonLine({ file: loaded.file, to: form, out, text }));
  else if (out === undefined)
    process.stdout.write(text.replace(process.stdout.isTTY ? /[^\n]+/g : QUOTED_CONTROLS, plainText));
}

async function run(names: string[], options: ConvertOptions): Promise<void> {
  const [name] = names;
  if (options.to !== undefined) extensionOf(options.to);
  const isGlob = name !== undefined && /[*?[{]/.test(name) && !isAddress(name) && !existsSync(name);
  const isMany = names.length > 1 || isGlob || [name, options.out].some((path) => path !== undefined && isFolder(path));
  if (isMany) await (await import('./many.js')).convertMany(names, options);
  else await withOneLevel(name, options, (loaded) => convertOne(loaded, options));
}

export function define(command: Command): void {
  command
    .description('write any input as a whole level, a saved game, a web link, or data for a game engine')
    .option('--to <form>', `${FORMS.join(', ')} or a format (default: by the name of --out, else yaml)`)
    .option('--out <path>', 'write to this file instead of standard output; for many levels, to this folder')
    .option('--force', 'overwrite existing files');
  addPageOption(command);
  addFilesArgument(command);
  addMovesOption(command);
  addLevelOptions(command);
  addJsonOption(command);
  command
    .addHelpText(
      'after',
      examples({
        'convert sheet.csv --out level.yaml': "turn a spreadsheet's grid into a level",
        'convert theirs.txt --legend "a=R,b=B,#=X" --to json': "read another game's symbols",
        'convert levels/ --to resolved --out export': 'spell out every cell and rule, for a game engine',
        'convert level.yaml --to link --moves "c3-c4"': 'make a link that opens this game in the web page',
      }),
    )
    .action(run);
}
