import { anyOf, maybe, requireOptions, requireShape, tableOf } from '../arguments.js';
import { isSavedGame, parseSavedGame } from '../game/saved-game.js';
import { levelFault } from '../level/fault.js';
import type { Level } from '../level/level.js';
import { type ParseOptions, parseTranslated } from '../level/parse-level.js';
import type { LevelWarning } from '../level/warning.js';
import { isLink, parseLink } from '../link/link.js';
import { decodeFile } from './decode.js';
import { parseSized } from './flat-board.js';
import { readGrid } from './grid/read-grid.js';
import { isJson, readJson } from './json.js';
import { type Legend, type LegendOptions, makeLegend } from './legend.js';
import { collectInto, type Warn } from './warning.js';
import { readYaml } from './yaml.js';

export type FileFormat = 'json' | 'yaml' | 'grid';

export interface ReadOptions extends ParseOptions, LegendOptions {
  /** Its extension gives the format. Messages do not repeat the name. */
  readonly fileName?: string;
  /** Overrides the extension. With neither, the content decides. */
  readonly format?: FileFormat;
  /** Hears of each line that was skipped and each guess that was made, once the file has been read. */
  readonly onWarning?: (warning: LevelWarning) => void;
}

export const isFormat = (value: unknown): boolean => value === 'json' || value === 'yaml' || value === 'grid';

const OPTIONS = {
  fileName: [maybe('string'), 'text'],
  format: [maybe(isFormat), 'json, yaml or grid'],
  legend: [tableOf('string'), 'an object of symbols and their cells'],
  onWarning: ['function', 'a function'],
} as const;

const LONGEST_PRINTED_LIST = 20_000;

/** Takes a Markdown code fence from around a whole file, and keeps the lines' numbers. */
const withoutFence = (text: string): string => (/^\s{0,99}```/.test(text) ? text.replace(/^```\w*$/gm, '') : text);

function formatOf(text: string, fileName = ''): FileFormat {
  if (/\.json[c5]?$/i.test(fileName)) return 'json';
  if (/\.ya?ml$/i.test(fileName)) return 'yaml';
  if (/\.[ct]sv$/i.test(fileName)) return 'grid';
  const firstLine = text.split('\n').find((line) => !/^\s*(\/\/|$)/.test(line)) ?? '';
  if (/^\s*(\{|\/\*)/.test(firstLine)) return 'json';
  // A list that is not JSON may be one that Python printed.
  if (/^\s*\[\s*($|["[])/.test(firstLine) && (isJson(text) || text.length > LONGEST_PRINTED_LIST)) return 'json';
  const isYaml = /^(?: {0,8}board *: *[|>["']| {0,8}board *: *\n *- |---$|format: gemfall)/im.test(text);
  return isYaml && !/\.txt$/i.test(fileName) ? 'yaml' : 'grid';
}

function readText(text: string, options: ReadOptions, legend: Legend, warn: Warn): { level: Level; moves: string[] } {
  const format = options.format ?? formatOf(text, options.fileName);
  if (format === 'grid') return { level: readGrid(text, options, legend, warn), moves: [] };
  const data = format === 'json' ? readJson(text) : readYaml(text);
  if (isSavedGame(data)) return parseSavedGame(data, options);
  const parse = (shaped: unknown): Level => parseTranslated(shaped, options, legend.translate);
  return { level: parseSized(Array.isArray(data) ? { board: data } : data, parse, warn), moves: [] };
}

/** Reads a level (with no moves), a saved game or a link. Throws a GemfallError that names the place and cause. */
export function readGame(input: string | Uint8Array, options: ReadOptions = {}): { level: Level; moves: string[] } {
  requireShape(input, anyOf('string', ArrayBuffer.isView), 'text or a Uint8Array');
  requireOptions(options, OPTIONS);
  const legend = makeLegend(options);
  const text = withoutFence(decodeFile(input));
  if (text.trim() === '') throw levelFault('', 'the file is empty');
  if (isLink(text)) return parseLink(text, options);
  const warnings: LevelWarning[] = [];
  const game = readText(text, options, legend, collectInto(warnings));
  for (const warning of warnings) options.onWarning?.(warning);
  return game;
}

/** Reads a level file; of a saved game or link, only the level. */
export function readLevel(input: string | Uint8Array, options: ReadOptions = {}): Level {
  return readGame(input, options).level;
}
