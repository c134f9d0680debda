import { Document, isScalar, Scalar, visit } from 'yaml';
import { requireShape } from '../arguments.js';
import type { Level } from '../level/level.js';
import { type LevelFile, makeLevel } from '../level/make-level.js';
import { writeGrid } from './grid/write-grid.js';
import { type FileFormat, isFormat } from './read.js';

function writeYaml(file: LevelFile): string {
  const { board, jelly, locks, covers, paint, goals, meta, ...rest } = file;
  const { sources, exits, portals, walls, belts, spawners, ...settings } = rest;
  const block = (rows: string[] | undefined): Scalar | undefined =>
    rows && Object.assign(new Scalar(`${rows.join('\n')}\n`), { type: Scalar.BLOCK_LITERAL });
  const layers = {
    jelly: block(jelly),
    locks: block(locks),
    covers: covers && Object.fromEntries(Object.entries(covers).map(([name, rows]) => [name, block(rows)])),
    paint: block(paint),
  };
  const flow = { sources, exits, portals, walls, belts, spawners };
  const data = { ...settings, goals, board: block(board), ...layers, ...flow, meta };
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    // A block would lose the spaces of a text that is nothing else.
    Scalar(_, node): void {
      if (String(node.value).includes('\n')) node.type ??= Scalar.QUOTE_DOUBLE;
    },
    Collection(_, node): void {
      const values = node.items.map((item) => (isScalar(item) ? item : (item as { value?: unknown }).value));
      node.flow =
        node !== document.contents && values.every((value) => isScalar(value) && value.type !== Scalar.BLOCK_LITERAL);
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** A clean file that `readLevel` reads back as the same level, in any of the formats. */
export function writeLevel(level: Level, format: FileFormat): string {
  requireShape(format ?? 'json', isFormat, 'json, yaml or grid');
  const file = makeLevel(level);
  if (format === 'grid') return writeGrid(file);
  return format === 'yaml' ? writeYaml(file) : `${JSON.stringify(file, null, 2)}\n`;
}
