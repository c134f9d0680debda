import { type Location, parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { type FaultPlace, GemfallError, printable, quote } from '../error.js';
import { levelFault } from '../level/fault.js';
import { FILE_LIMITS, nestingFault } from './limits.js';
import { refuseDottedCount } from './thousands.js';

const OPTIONS = { mode: 'jsonc', allowTrailingCommas: true } as const;

/** Where JSON that is only one value of a file stands in that file, and in its level. */
interface Within {
  readonly line?: number;
  readonly path?: string;
}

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

function dataOf(node: ValueNode, path: string, text: string, placeOf: PlaceOf): unknown {
  const { start, end } = node.loc;
  if (node.type === 'Number') refuseDottedCount(text.slice(start.offset, end.offset), path, placeOf(start));
  if (node.type === 'Array') return node.elements.map(({ value }) => dataOf(value, `${path}/[]`, text, placeOf));
  if (node.type !== 'Object') return 'value' in node ? node.value : null;
  const entries = new Map<string, unknown>();
  for (const { name, value } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (entries.has(key)) throw levelFault(placeOf(name.loc.start), `the key ${quote(key)} is given twice`);
    entries.set(key, dataOf(value, `${path}/${key}`, text, placeOf));
  }
  return Object.fromEntries(entries);
}

function syntaxFault(error: Error & Partial<Location>, text: string, placeOf: PlaceOf): GemfallError {
  const { line = 1, column = 1, offset = 0 } = error;
  const cause = printable(error.message.replace(/\.? \(\d+:\d+\)$/, ''));
  const advice = /['“”‘’\p{L}]/u.test(text[offset] ?? '') ? '; keys and text need straight double quotes' : '';
  return levelFault(placeOf({ line, column }), `not valid JSON: ${cause}${advice}`);
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(text: string, within: Within = {}): unknown {
  const placeOf: PlaceOf = ({ line, column }) => (within.line ? { line: within.line } : { line, character: column });
  try {
    checkNesting(text, placeOf);
    return dataOf(parse(text, OPTIONS).body, within.path ?? '', text, placeOf);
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
