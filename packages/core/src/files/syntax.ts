import { isJson } from './json.js';

export type FileFormat = 'json' | 'yaml' | 'grid';

export const isFormat = (value: unknown): boolean => value === 'json' || value === 'yaml' || value === 'grid';

const LONGEST_PRINTED_LIST = 20_000;
/** What no grid file has: a list's dash under a key, a block or quoted board, or a document's marks. */
const YAML_SIGN =
  /^ {0,8}(?:\w+ *: *(?:#.*)?\n(?: *(?:#.*)?\n){0,20} *- [^|\n]|board *: *[|>["']|---$|format: gemfall)/im;

/** Takes a Markdown code fence from around a whole file, and keeps the lines' numbers. */
export const withoutFence = (text: string): string =>
  /^\s{0,99}```/.test(text) ? text.replace(/^```\w*$/gm, '') : text;

/** By the extension, or where that says nothing, by the content. */
export function syntaxOf(text: string, fileName = ''): FileFormat {
  if (/\.json[c5]?$/i.test(fileName)) return 'json';
  if (/\.ya?ml$/i.test(fileName)) return 'yaml';
  if (/\.[ct]sv$/i.test(fileName)) return 'grid';
  const firstLine = text.split('\n').find((line) => !/^\s*(\/\/|$)/.test(line)) ?? '';
  if (/^\s*(\{|\/\*)/.test(firstLine)) return 'json';
  // A list that is not JSON may be one that Python printed.
  if (/^\s*\[\s*($|["[])/.test(firstLine) && (isJson(text) || text.length > LONGEST_PRINTED_LIST)) return 'json';
  const sign = YAML_SIGN.exec(text)?.[0];
  return sign && (!/\.txt$/i.test(fileName) || sign.includes('\n')) ? 'yaml' : 'grid';
}
