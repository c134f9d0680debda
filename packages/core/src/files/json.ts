import { type Location, parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { type FaultPlace, GemfallError, printable, quote } from '../error.js';
import { levelFault } from '../level/fault.js';
import type { LevelPath } from './data.js';
import { FILE_LIMITS, nestingFault } from './limits.js';
import { refuseDottedCount } from './thousands.js';

const OPTIONS = { mode: 'jsonc', allowTrailingCommas: true } as const;

type PlaceOf = (location: Pick<Location, 'line' | 'column'>) => FaultPlace;

/** The parser recurses, so depth is measured on the tokens first. */
function checkNesting(text: string, placeOf: PlaceOf): void {
  let depth = 0;
  const tokens = tokenize(text, OPTIONS);
  for (const { type, loc } of tokens) {
    if (type === 'RBrace' || type === 'RBracket') depth--;
    if ((type === 'LBrace' || type === 'LBracket') && ++depth > FILE_LIMITS.nesting) {
      throw nestingFault(placeOf(loc.start));
    }
  }
  if (depth > 0)
    throw levelFault(
      placeOf(tokens[tokens.length - 1].loc.end),
      'not valid JSON: the file ends before its last bracket is closed',
    );
}

function dataOf(
  node: ValueNode,
  path: string,
  check: (number: ValueNode, path: string) => void,
  placeOf: PlaceOf,
): unknown {
  if (node.type === 'Number') check(node, path);
  if (node.type === 'Array') return node.elements.map(({ value }) => dataOf(value, `${path}/[]`, check, placeOf));
  if (node.type !== 'Object') return 'value' in node ? node.value : null;
  const entries = new Map<string, unknown>();
  for (const { name, value } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (entries.has(key)) throw levelFault(placeOf(name.loc.start), `the key ${quote(key)} is given twice`);
    entries.set(key, dataOf(value, `${path}/${key}`, check, placeOf));
  }
  return Object.fromEntries(entries);
}

function syntaxFault(error: Error & Partial<Location>, text: string, placeOf: PlaceOf): GemfallError {
  const { line = 1, column = 1, offset = 0 } = error;
  const cause = printable(error.message.replace(/\.? \(\d+:\d+\)$/, ''));
  const advice = /['“”‘’\p{L}]/u.test(text[offset] ?? '') ? '; keys and text need straight double quotes' : '';
  return levelFault(placeOf({ line, column }), `not valid JSON: ${cause}${advice}`);
}

export const jsonTree = (text: string): ValueNode => parse(text, OPTIONS).body;

/** Reads JSON that may have comments and trailing commas. `onLine` is for JSON that is one value of another file. */
export function readJson(text: string, levelPath: LevelPath = (path) => path, onLine?: number): unknown {
  const placeOf: PlaceOf = ({ line, column }) => (onLine ? { line: onLine } : { line, character: column });
  const check = ({ loc: { start, end } }: ValueNode, path: string): void =>
    refuseDottedCount(text.slice(start.offset, end.offset), () => levelPath(path), placeOf(start));
  try {
    checkNesting(text, placeOf);
    return dataOf(jsonTree(text), '', check, placeOf);
  } catch (error) {
    throw error instanceof GemfallError ? error : syntaxFault(error as Error, text, placeOf);
  }
}

export function isJson(text: string): boolean {
  try {
    readJson(text);
    return true;
  } catch {
    return false;
  }
}
