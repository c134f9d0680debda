// YAML gives `?` and `*` a meaning and folds lines together, while authors write boards as they look.
import type { Scalar } from 'yaml';

// Unicode noncharacters stand in for the two marks while YAML is parsed; positions stay the same.
const HIDDEN_RANDOM = '\uFDD0';
const HIDDEN_RAINBOW = '\uFDD1';

const ROWS_KEY = /(?:^|[{,-]) *["']?(?:board|queues|spawners|legend|leave|put)["']? *:/i;

/** Hides `?`, and each `*` that names no anchor, under the keys that hold cells. */
export function hideCellMarks(text: string): string {
  const anchors = new Set(Array.from(text.matchAll(/&([^\s,[\]{}&]+)/g), ([, name]) => name));
  const hide = (line: string): string =>
    line
      .replaceAll('?', HIDDEN_RANDOM)
      .replace(/\*(?=([^\s,[\]{}*]*))/g, (mark, name) => (anchors.has(name) ? mark : HIDDEN_RAINBOW));
  let keyIndent: number | undefined;
  const lines = text.split('\n').map((line) => {
    const indent = line.search(/\S/);
    if (keyIndent !== undefined && (indent < 0 || indent > keyIndent || '-#'.includes(line[indent]))) return hide(line);
    keyIndent = ROWS_KEY.test(line.slice(0, 200)) ? indent : undefined;
    return keyIndent === undefined ? line : hide(line);
  });
  return lines.join('\n');
}

export function showCellMarks(text: string): string {
  return text.replaceAll(HIDDEN_RANDOM, '?').replaceAll(HIDDEN_RAINBOW, '*');
}

/** A scalar that holds a whole grid, with a row for each line that the author wrote. */
export function unfoldedText({ type, range, source = '' }: Scalar.Parsed, text: string): string {
  const written = text.slice(range[0], range[1]);
  if (type === 'PLAIN') return written;
  if (type === 'BLOCK_FOLDED') return written.replace(/^.*/, '');
  const isFoldedQuote = type !== 'BLOCK_LITERAL' && written.includes('\n') && !source.trim().includes('\n');
  return isFoldedQuote ? written.slice(1, -1) : source;
}
