import { Document, isScalar, Scalar, visit } from 'yaml';
import { requireShape } from '../arguments.js';
import { type Level, LIMITS } from '../level/level.js';
import { type LevelFile, makeLevel } from '../level/make-level.js';
import { mapGrids } from './data.js';
import { writeGrid } from './grid/write-grid.js';
import { type FileFormat, isFormat } from './syntax.js';

/** YAML in which a grid of text is a block, and a list or object of plain values takes one line, unless it is `tall`. */
export function yamlText(data: object, tall: readonly string[] = []): string {
  const block = (rows: unknown): unknown =>
    Array.isArray(rows) && rows.every((row) => typeof row === 'string') && rows.length <= LIMITS.boardSide
      ? Object.assign(new Scalar(`${rows.join('\n')}\n`), { type: Scalar.BLOCK_LITERAL })
      : rows;
  const document = new Document(Array.isArray(data) ? data : mapGrids({ ...data }, block), {
    aliasDuplicateObjects: false,
  });
  const tallNodes = [document.contents, ...tall.map((key) => document.get(key))];
  visit(document, {
    // A block would lose the spaces of a text that is nothing else.
    Scalar(_, node): void {
      if (String(node.value).includes('\n')) node.type ??= Scalar.QUOTE_DOUBLE;
    },
    Collection(_, node): void {
      const values = node.items.map((item) => (isScalar(item) ? item : (item as { value?: unknown }).value));
      node.flow =
        !tallNodes.includes(node) && values.every((value) => isScalar(value) && value.type !== Scalar.BLOCK_LITERAL);
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

export function writeData(file: LevelFile, format: FileFormat): string {
  if (format === 'grid') return writeGrid(file);
  if (format !== 'yaml') return `${JSON.stringify(file, null, 2)}\n`;
  const keys = Object.entries(file).filter(([key]) => key !== 'goals');
  keys.splice(Math.max(0, Object.keys(file).indexOf('board')), 0, ['goals', file.goals]);
  return yamlText(Object.fromEntries(keys));
}

/** A clean file that `readLevel` reads back as the same level, in any of the formats. */
export function writeLevel(level: Level, format: FileFormat): string {
  requireShape(format ?? 'json', isFormat, 'json, yaml or grid');
  return writeData(makeLevel(level), format);
}
