import { Document, isScalar, Scalar, visit } from 'yaml';
import type { Level } from '../level/level.js';
import { type LevelFile, makeLevel } from '../level/make-level.js';
import { writeGrid } from './grid/write-grid.js';
import type { FileFormat } from './read.js';

function writeYaml({ board, jelly, locks, goals, meta, ...settings }: LevelFile): string {
  const block = (rows: string[] | undefined): Scalar | undefined =>
    rows && Object.assign(new Scalar(`${rows.join('\n')}\n`), { type: Scalar.BLOCK_LITERAL });
  const data = { ...settings, goals, board: block(board), jelly: block(jelly), locks: block(locks), meta };
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    // A block would lose the spaces of a text that is nothing else.
    Scalar(_, node): void {
      if (String(node.value).includes('\n')) node.type ??= Scalar.QUOTE_DOUBLE;
    },
    Collection(_, node): void {
      const values = node.items.map((item) => (isScalar(item) ? item : (item as { value?: unknown }).value));
      node.flow = node !== document.contents && values.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** A clean file that `readLevel` reads back as the same level, in any of the formats. */
export function writeLevel(level: Level, format: FileFormat): string {
  const file = makeLevel(level);
  if (format === 'grid') return writeGrid(file);
  return format === 'yaml' ? writeYaml(file) : `${JSON.stringify(file, null, 2)}\n`;
}
