import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { createGame } from '@gemfall/core';
import { writeLevel } from '@gemfall/core/files';
import { type Command, Option } from 'commander';
import { usageFault } from '../faults.js';
import type { LoadedLevel } from '../input/load.js';
import { defineGameCommand, type GameOptions } from '../input/one-level.js';
import { examples } from '../options/examples.js';
import { addPageOption, linkTo, type PageOptions } from '../options/page.js';
import { print, printWarning } from '../output/streams.js';
import { counted, jsonLine, plainText } from '../output/text.js';
import { replaceFile } from '../output/write-file.js';

const FORMS = ['yaml', 'json', 'grid', 'game', 'link'] as const;
type Form = (typeof FORMS)[number];

const FORM_BY_EXTENSION: Record<string, Form> = { '.json': 'json', '.yaml': 'yaml', '.yml': 'yaml', '.txt': 'grid' };

/** Every form has these only inside quotes, where their escapes read back the same. */
const QUOTED_CONTROLS = /[\u007f-\u009f]/g;

interface Options extends GameOptions, PageOptions {
  readonly to?: Form;
  readonly out?: string;
  readonly force?: boolean;
}

function formOf({ to, out }: Options): Form {
  const form = to ?? (out === undefined ? 'yaml' : FORM_BY_EXTENSION[extname(out).toLowerCase()]);
  if (!form) throw usageFault(`end ${out} in .json, .yaml or .txt, or choose a form with --to`);
  return form;
}

function write({ file, level, moves }: LoadedLevel, form: Form, options: Options): string {
  if (form === 'link' || form === 'game') {
    const game = createGame(level, { moves });
    return `${form === 'link' ? linkTo(level, game.state.moves, options) : JSON.stringify(game.save(), null, 2)}\n`;
  }
  if (options.moves !== undefined) throw usageFault('a level holds no moves; use --to game or --to link with --moves');
  if (moves.length > 0) printWarning(`${file}: leaving out ${counted(moves.length, 'move')}; --to game keeps them`);
  return writeLevel(level, form);
}

function convert(loaded: LoadedLevel, options: Options): void {
  const { out, force, json } = options;
  const form = formOf(options);
  const text = write(loaded, form, options);
  if (out !== undefined && !force && existsSync(out)) throw usageFault(`${out} exists; add --force to replace it`);
  if (out !== undefined) replaceFile(out, text);
  if (json) print(jsonLine({ file: loaded.file, to: form, out, text }));
  else if (out === undefined)
    process.stdout.write(text.replace(process.stdout.isTTY ? /[^\n]+/g : QUOTED_CONTROLS, plainText));
}

export function define(command: Command): void {
  command
    .description('write any input as a clean level, a saved game or a web link')
    .addOption(new Option('--to <form>', 'what to write (default: by the name of --out, else yaml)').choices(FORMS))
    .option('--out <file>', 'write to this file instead of standard output')
    .option('--force', 'replace the --out file if it exists');
  addPageOption(command);
  defineGameCommand(command, convert).addHelpText(
    'after',
    examples({
      'convert sheet.csv --out level.yaml': "turn a spreadsheet's grid into a level",
      'convert theirs.txt --legend "a=R,b=B,#=X" --to json': "read another game's symbols",
      'convert level.yaml --to link --moves "c3-c4"': 'make a link that opens this game in the web page',
    }),
  );
}
