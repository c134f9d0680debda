import Papa from 'papaparse';
import { cleaned } from './titles.js';

const SEPARATORS = [',', ';', '\t', '|'];
/** Titles and notes may stand above the header, for this many lines. */
const HEADER_SEARCH_LINES = 50;
const MAX_HEADER_LENGTH = 20_000;

/** A spreadsheet's text, from its header on. Lines are counted as a spreadsheet counts its rows. */
export interface Table {
  readonly header: readonly string[];
  readonly headerLine: number;
  readonly separator: string;
  readonly text: string;
}

function textOf(bytes: Buffer): string {
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  if (text.includes('\0'))
    throw new Error('this is not text that can be read; in a spreadsheet, save it as "CSV UTF-8"');
  // The CR of a CRLF is trimmed with its cell, since replacing millions of them takes hundreds of megabytes.
  return text.replace(/\r(?!\n)/g, '\n');
}

/** Each line is tried by itself, so that a stray quotation mark in a title cannot swallow the header. */
export function findTable(bytes: Buffer, worthOf: (line: readonly string[]) => number): Table {
  let best: (Table & { worth: number }) | undefined;
  for (let text = textOf(bytes), line = 1; text !== '' && line <= HEADER_SEARCH_LINES; line++) {
    for (const separator of SEPARATORS) {
      const { data } = Papa.parse<string[]>(text.slice(0, MAX_HEADER_LENGTH), {
        ...{ delimiter: separator, newline: '\n', preview: 1 },
      });
      const header = (data[0] ?? []).map(cleaned);
      // Where no title is known, the widest line is the one to show in the message.
      const worth = worthOf(header) + header.filter(Boolean).length / MAX_HEADER_LENGTH;
      if (worth > (best?.worth ?? 0)) best = { header, headerLine: line, separator, text, worth };
    }
    if (best?.worth === Infinity) break;
    text = text.slice(text.indexOf('\n') + 1 || text.length);
  }
  if (!best) throw new Error('it is empty');
  return best;
}

/** Hands over one row at a time, as it was written, and keeps none. */
export function forEachRow(table: Table, onRow: (fields: readonly string[], line: number) => void): void {
  const { header, headerLine, separator, text } = table;
  const isRepeatedHeader = (fields: string[]): boolean =>
    header.every((title, at) => cleaned(fields[at] ?? '') === title);
  let line = headerLine - 1;
  Papa.parse<string[]>(text, {
    // The fast mode splits the whole text into lines first.
    ...{ delimiter: separator, newline: '\n', fastMode: false },
    step({ data: fields, errors }) {
      line++;
      if (/^(#|\/\/)(\s|$)/.test(fields[0]) || isRepeatedHeader(fields) || !fields.some(cleaned)) return;
      if (errors.length > 0) throw new Error(`line ${line}: a quotation mark is not closed where its cell ends`);
      // Otherwise 1,234 without quotes would be read as two numbers.
      if (fields.slice(header.length).some(cleaned))
        throw new Error(`line ${line} has more cells than the header; put quotes around any with "${separator}"`);
      onRow(fields, line);
    },
  });
}
