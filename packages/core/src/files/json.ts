import { type Location, parse, tokenize, type ValueNode } from '@humanwhocodes/momoa';
import { GemfallError, printable, quote } from '../error.js';
import { levelFault } from '../level/fault.js';
import { FILE_LIMITS, nestingFault } from './limits.js';

const OPTIONS = { mode: 'jsonc', allowTrailingCommas: true } as const;

const placeOf = ({ line, column }: Pick<Location, 'line' | 'column'>): string => `line ${line}, column ${column}`;

/** The parser recurses, so depth is measured on the tokens first. */
function checkNesting(text: string): void {
  let depth = 0;
  for (const { type, loc } of tokenize(text, OPTIONS)) {
    if (type === 'RBrace' || type === 'RBracket') depth--;
    if ((type === 'LBrace' || type === 'LBracket') && ++depth > FILE_LIMITS.nesting) {
      throw nestingFault(placeOf(loc.start));
    }
  }
  if (depth > 0) throw levelFault('', 'not valid JSON: the file ends before its last bracket is closed');
}

function dataOf(node: ValueNode): unknown {
  if (node.type === 'Array') return node.elements.map(({ value }) => dataOf(value));
  if (node.type !== 'Object') return 'value' in node ? node.value : null;
  const entries = new Map<string, unknown>();
  for (const { name, value } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (entries.has(key)) throw levelFault(placeOf(name.loc.start), `the key ${quote(key)} is given twice`);
    entries.set(key, dataOf(value));
  }
  return Object.fromEntries(entries);
}

function syntaxFault(error: Error & Partial<Location>, text: string): GemfallError {
  const { line = 1, column = 1, offset = 0 } = error;
  const cause = printable(error.message.replace(/\.? \(\d+:\d+\)$/, ''));
  const advice = /['“”‘’\p{L}]/u.test(text[offset] ?? '') ? '; keys and text need straight double quotes' : '';
  return levelFault(placeOf({ line, column }), `not valid JSON: ${cause}${advice}`);
}

/** Reads JSON that may have comments and trailing commas. */
export function readJson(text: string): unknown {
  try {
    checkNesting(text);
    return dataOf(parse(text, OPTIONS).body);
  } catch (error) {
    throw error instanceof GemfallError ? error : syntaxFault(error as Error, text);
  }
}
