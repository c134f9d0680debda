// The text that two kits share: lines such as `SIZE 9/11`, then two digits for each cell.
import { quote } from '../../error.js';

export type Header = Record<string, readonly number[] | undefined>;

export interface LineFile {
  readonly header: Header;
  readonly rows: readonly (readonly string[])[];
}

const HEADER_LINE = /^([A-Z]+(?: [A-Z]+)?)\b(.*)$/;
const wordsOf = (line: string): string => line.trim().replace(/\s+/g, ' ');

export function readLineFile(text: string, names: readonly string[]): LineFile {
  const header: Header = {};
  const rows: string[][] = [];
  for (const [index, line] of text.split('\n').map(wordsOf).entries()) {
    const fault = (cause: string): Error => new Error(`line ${index + 1}: ${cause}`);
    const [, name, values] = HEADER_LINE.exec(line) ?? [];
    if (name) {
      if (!names.includes(name)) throw fault(`${quote(name)} is no line of this kit, which has ${names.join(', ')}`);
      if (header[name]) throw fault(`${name} is given twice`);
      if (!/^( -?\d{1,9}(\/-?\d{1,9}){0,99}\/?)?$/.test(values))
        throw fault(`expected numbers such as 1/2, not ${quote(values.trim())}`);
      header[name] = values.split('/').filter(Boolean).map(Number);
    } else if (line) {
      const cells = line.split(' ');
      const odd = cells.find((cell) => !/^\d\d$/.test(cell));
      if (odd) throw fault(`a cell is two digits, not ${quote(odd)}`);
      if (cells.length !== header.SIZE?.[0])
        throw fault(`${cells.length} cells, but SIZE says ${header.SIZE?.[0] ?? 'nothing'}`);
      rows.push(cells);
    }
  }
  if (rows.length !== numbersOf(header, 'SIZE', 2)[1])
    throw new Error(`${rows.length} rows, but SIZE says ${header.SIZE?.[1]}`);
  return { header, rows };
}

export function numbersOf(header: Header, name: string, count?: number): readonly number[] {
  const numbers = header[name];
  if (!numbers) throw new Error(`the line ${name} is missing`);
  if (count && numbers.length !== count) throw new Error(`${name}: expected ${count} numbers, not ${numbers.length}`);
  return numbers;
}

/** Lines that `header` does not name, and those whose numbers are the same, stay as they are in `original`. */
export function writeLineFile({ header, rows }: LineFile, original = ''): string {
  const unwritten = new Map(Object.entries(header));
  const lines = original.split('\n');
  const kept = lines
    .filter((line) => /^\s*[A-Z]/.test(line))
    .map((line) => {
      const [, name, values] = HEADER_LINE.exec(wordsOf(line)) as string[];
      const numbers = unwritten.get(name)?.join('/');
      unwritten.delete(name);
      if (numbers === undefined || numbers === values.trim().replace(/\/$/, '')) return line;
      return `${name} ${numbers}${values.endsWith('/') ? '/' : ''}`;
    });
  const added = [...unwritten].map(([name, numbers]) => `${name} ${numbers?.join('/')}`);
  const drawn = rows.map((cells) => lines.find((line) => wordsOf(line) === cells.join(' ')) ?? cells.join(' '));
  return [...kept, ...added, ...drawn].join('\n') + (original.endsWith('\n') ? '\n' : '');
}
