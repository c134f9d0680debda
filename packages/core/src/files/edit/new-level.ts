import { requireShape } from '../../arguments.js';
import { GemfallError } from '../../error.js';
import { dealsAfresh } from '../../level/deal.js';
import type { Level } from '../../level/level.js';
import type { LevelFile } from '../../level/make-level.js';
import { withoutUndefined } from '../../level/validate.js';
import type { Data } from '../data.js';
import { formatOf, openFile, type ReadOptions, requireReadOptions, sharedOf } from '../open.js';
import { changeRules, ownRules } from '../project/inherit.js';
import { type FileFormat, isFormat } from '../syntax.js';
import { writeData, yamlText } from '../write.js';
import { catalogueFor } from './catalogued.js';
import { requireHeld, revisedData, writeWith } from './edit-level.js';
import { differences, ownData } from './own-data.js';

export interface NewLevelOptions extends ReadOptions {
  /** Another level's file, from which a studio's own form takes its shape. */
  readonly like?: string | Uint8Array;
}

/** What another program's format may leave out of a new level, which plays the same for a player without them. */
const LABELS = ['name', 'meta', 'par', 'stars'];

const textOf = (data: Data, format: FileFormat): string =>
  writeData(withoutUndefined(data) as unknown as LevelFile, format);

function optionsFor<Options extends ReadOptions>(format: FileFormat, options: Options): Options {
  requireShape(format, isFormat, 'json, yaml or grid');
  requireReadOptions(options);
  return { ...options, format, onWarning: undefined };
}

/** Leaves out each key that the project's defaults give as well. */
function ownText(level: Level, format: FileFormat, options: ReadOptions): string {
  const { rules, defaults = {} } = sharedOf(options);
  let data = ownData(level, rules, Object.keys(defaults), catalogueFor(level, rules));
  for (const key of Object.keys(defaults)) {
    const without = { ...data, [key]: undefined };
    try {
      if (differences(level, openFile(textOf(without, format), options).level).length === 0) data = without;
    } catch {
      // The default does not fit this level, so the key stays.
    }
  }
  return textOf(data, format);
}

/** A studio's file is made from another by the usual edit, less the keys that Gemfall does not know. */
function studioText(level: Level, format: FileFormat, options: NewLevelOptions): string | undefined {
  const { like, project } = options;
  if (!project?.files || project.files.from || format === 'grid') return undefined;
  const cause = "a new level in the studio's own form takes its shape from another, and there is none yet";
  if (like === undefined) throw new GemfallError('invalid-option', cause);
  const file = openFile(like, options);
  if (!('mapping' in file.form)) return undefined;
  const data = revisedData(file, level, options, {}) as Data;
  return format === 'yaml' ? yamlText(data) : `${JSON.stringify(data, null, 2)}\n`;
}

/**
 * A new file for a level of a project, in the project's own format if it has one, and otherwise in `format`.
 * What the project supplies is left out. A level that the format cannot hold is refused by name.
 */
export function writeNewLevel(level: Level, format: FileFormat, given: NewLevelOptions = {}): string {
  const options = optionsFor(format, given);
  const foreign = formatOf(options);
  // A form may hold a seed but not `reseed`, and would then give every attempt the same deal.
  const plain = level.reseed ? { ...level, seed: null, reseed: false } : level;
  const theirs = foreign ? writeWith(foreign, plain) : studioText(plain, format, options);
  const text = theirs ?? ownText(level, format, options);
  const dealsAlike = theirs !== undefined && dealsAfresh(level) && dealsAfresh(openFile(text, options).level);
  requireHeld(text, level, options, theirs === undefined ? [] : [...LABELS, ...(dealsAlike ? ['seed', 'reseed'] : [])]);
  return text;
}

/** Like `writeLevel`, but the file also reads the same inside `project`, whose defaults and rules it overrides. */
export function writeWholeLevel(level: Level, format: FileFormat, given: ReadOptions = {}): string {
  const options = optionsFor(format, given);
  const { rules, defaults = {} } = sharedOf(options);
  const data = ownData(level, undefined, Object.keys(defaults));
  const text = textOf({ ...data, rules: rules ? changeRules(data.rules, ownRules(level, rules)) : data.rules }, format);
  requireHeld(text, level, options);
  return text;
}
