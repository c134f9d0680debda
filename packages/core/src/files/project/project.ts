import { anyOf, isRecord, requireShape } from '../../arguments.js';
import { printable, quote } from '../../error.js';
import { findName, levelFault, pickName } from '../../level/fault.js';
import { validate, withoutUndefined } from '../../level/validate.js';
import { type Data, mapValues, valueIn } from '../data.js';
import { decodeFile } from '../decode.js';
import { withoutFence } from '../syntax.js';
import { blankKeys, readYaml } from '../yaml.js';
import { LEVEL_KEYS, PROJECT_VERSION, projectSchema } from './schema.js';

export const PROJECT_FILE = 'gemfall.yaml';

/** The lowest and highest win rate wanted, as fractions. */
export type Target = readonly [low: number, high: number];

/** How a studio's own files differ from Gemfall's. */
export interface FileMapping {
  /** The name of a format. It goes with none of the other keys. */
  readonly from?: string;
  /** Their key and ours, or null to ignore theirs. Either may be a path such as `goals.*.count`. */
  readonly keys?: Readonly<Record<string, string | null>>;
  readonly legend?: Readonly<Record<string, string>>;
  readonly firstRow?: 'top' | 'bottom';
}

/** What a pack's levels share. It is plain data. */
export interface Project {
  readonly rules?: unknown;
  readonly defaults?: Readonly<Data>;
  readonly order?: readonly string[];
  /** By a level's name, or `default`. */
  readonly targets?: Readonly<Record<string, Target>>;
  readonly bot?: string;
  readonly skin?: Readonly<Data>;
  readonly files?: FileMapping;
}

function readTarget(written: unknown, name: string): Target {
  const [, from, to, percent] = /^([\d.]+) *%? *[-–] *([\d.]+) *(%?)$/.exec(`${written}`.trim()) ?? [];
  const [low, high] = Array.isArray(written) ? written : [from, to].map((edge) => Number(edge + (percent && 'e-2')));
  if (low >= 0 && low < high && high <= 1) return [low, high];
  const cause = `expected a band of win rates such as 0.3-0.45 or 30-45%, not ${quote(`${written}`)}`;
  throw levelFault(`targets.${printable(name)}`, cause);
}

function checkNames(place: string, names: readonly string[] = []): void {
  const outside = names.find((name) => /^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(name));
  if (outside !== undefined) throw levelFault(place, `${quote(outside)} is outside the project's folder`);
  const seen = new Set<string>();
  const repeated = names.find((name) => seen.size === seen.add(name).size);
  if (repeated !== undefined) throw levelFault(place, `${quote(repeated)} is given twice`);
}

/** A blank would read as null, which ignores a key or takes a rule away. Right under a section, null can mean nothing. */
function refuseBlanks(text: string, data: Data): void {
  const nulls = Object.entries(data).flatMap(([section, entries]) =>
    Object.entries(isRecord(entries) ? entries : {}).flatMap(([key, value]) =>
      value === null ? [[section, key]] : [],
    ),
  );
  const blank = [...nulls, ...blankKeys(text)].find((path) => path.length > 1);
  if (blank) throw levelFault(printable(blank.join('.')), 'this key has no value');
}

function readKeys(written: Record<string, string | null>): FileMapping['keys'] {
  const taken = new Map<string, string>();
  const keys = mapValues(written, (ours, theirs) => {
    if (typeof ours !== 'string') return null;
    const place = `files.keys.${printable(theirs)}`;
    const [key, ...inner] = ours.split('.');
    const path = [pickName(place, 'key of a level', key, Object.keys(LEVEL_KEYS)), ...inner].join('.');
    if (taken.has(path)) throw levelFault(place, `${quote(taken.get(path))} already stands for ${printable(path)}`);
    if (theirs.split('*').length !== path.split('*').length) throw levelFault(place, 'a * needs its like on each side');
    taken.set(path, theirs);
    return path;
  });
  return keys as FileMapping['keys'];
}

function readMapping(files: Omit<FileMapping, 'legend'> & { legend?: Data }): FileMapping {
  const { from, keys, legend, firstRow } = files;
  if (from !== undefined && (keys || legend || firstRow))
    throw levelFault('files', 'a format reads the whole file, so from goes with none of keys, legend and firstRow');
  const symbols = legend && (mapValues(legend, String) as FileMapping['legend']);
  return withoutUndefined({ from, keys: keys && readKeys(keys), legend: symbols, firstRow });
}

export const readProjectData = (text: string): unknown => readYaml(text, (path) => path.replace(/^\/defaults/i, ''));

/** Reads a `gemfall.yaml`. Throws a GemfallError that names the place and cause. */
export function readProject(input: string | Uint8Array): Project {
  requireShape(input, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  const text = withoutFence(decodeFile(input));
  if (text.trim() === '') throw levelFault('', 'the file is empty; a project that shares nothing says "version: 1"');
  const data = readProjectData(text) ?? {};
  if (!isRecord(data)) throw levelFault('', `a project is an object with keys such as rules, not ${quote(data)}`);
  const given = valueIn(data, 'version') ?? PROJECT_VERSION;
  if (Number(given) !== PROJECT_VERSION)
    throw levelFault('version', `this release reads project version ${PROJECT_VERSION}, not ${quote(given)}`);
  const stray = Object.keys(data).find((key) => findName(key, Object.keys(LEVEL_KEYS)) && !findName(key, ['rules']));
  if (stray) throw levelFault(stray, 'this key belongs under defaults');
  refuseBlanks(text, data);
  const { rules, defaults, order, targets, bot, skin, files } = validate(projectSchema, data, '');
  const names = order?.map(String);
  checkNames('order', names);
  checkNames('targets', targets && Object.keys(targets));
  return withoutUndefined({
    ...{ rules, defaults, order: names, skin },
    targets: targets && (mapValues(targets, readTarget) as Project['targets']),
    bot: bot?.trim().toLowerCase(),
    files: files && readMapping(files),
  });
}
