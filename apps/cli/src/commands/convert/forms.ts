import { extname } from 'node:path';
import { createGame } from '@gemfall/core';
import { findFormat, writeLevel, writeNewLevel, writeResolved, writeWholeLevel } from '@gemfall/core/files';
import { messageOf, usageFault } from '../../faults.js';
import { type LoadedLevel, readOptionsOf } from '../../input/load.js';
import type { GameOptions } from '../../input/one-level.js';
import { pluginFormats } from '../../input/plugins.js';
import { findProject } from '../../input/project.js';
import { linkTo, type PageOptions } from '../../options/page.js';
import { printWarning } from '../../output/streams.js';
import { counted } from '../../output/text.js';

export interface ConvertOptions extends GameOptions, PageOptions {
  readonly to?: string;
  readonly out?: string;
  readonly force?: boolean;
}

const EXTENSIONS = { yaml: 'yaml', json: 'json', grid: 'txt', resolved: 'json', game: 'json', link: 'txt' };
const FORM_BY_EXTENSION: Record<string, string> = { '.json': 'json', '.yaml': 'yaml', '.yml': 'yaml', '.txt': 'grid' };

export const FORMS = Object.keys(EXTENSIONS);

export function extensionOf(form: string): string {
  if (FORMS.includes(form)) return EXTENSIONS[form as keyof typeof EXTENSIONS];
  try {
    return findFormat(form, pluginFormats()).extension;
  } catch (error) {
    throw usageFault(`--to: ${messageOf(error).replace('one of ', `one of ${FORMS.join(', ')}, `)}`);
  }
}

export function formOf({ to, out }: ConvertOptions): string {
  const form = to ?? (out === undefined ? 'yaml' : FORM_BY_EXTENSION[extname(out).toLowerCase()]);
  if (!form) throw usageFault(`end ${out} in .json, .yaml or .txt, or choose a form with --to`);
  return form;
}

/** The text of a level or game in a form. `path` is where it will be kept, perhaps inside a project. */
export function textOf(
  { file, level, moves }: LoadedLevel,
  form: string,
  options: ConvertOptions,
  path?: string,
): string {
  if (form === 'link' || form === 'game') {
    const game = createGame(level, { moves });
    return `${form === 'link' ? linkTo(level, game.state.moves, options) : JSON.stringify(game.save(), null, 2)}\n`;
  }
  if (options.moves !== undefined) throw usageFault('a level holds no moves; use --to game or --to link with --moves');
  if (moves.length > 0) printWarning(`${file}: leaving out ${counted(moves.length, 'move')}; --to game keeps them`);
  if (form === 'resolved') return writeResolved(level);
  const reading = readOptionsOf(path, { plugins: level.plugins });
  if (form !== 'yaml' && form !== 'json' && form !== 'grid')
    return writeNewLevel(level, 'json', { ...reading, from: form });
  if (!reading.project) return writeLevel(level, form);
  try {
    return writeWholeLevel(level, form, reading);
  } catch (error) {
    const project = findProject(path)?.file;
    throw usageFault(
      `${path} would not read the same under ${project} (${messageOf(error)}); write it outside that project`,
    );
  }
}
