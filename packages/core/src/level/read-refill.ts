import { hasShape } from '../arguments.js';
import { quote } from '../error.js';
import type { BoardSize, Plugin } from '../rules/plugin.js';
import { levelFault, pickName } from './fault.js';
import { LIMITS, type Refill } from './level.js';
import { copyPlainData } from './plain-data.js';
import { askPlugin, refillSourcesOf } from './read-plugins.js';
import { isOneCell, readTile, type Spelling, splitRow, withLoneCellMended } from './rows.js';
import { type CheckedLevel, type CheckedRow, queuesSchema } from './schema.js';
import { text } from './schema-parts.js';
import { isLoose, makeTile } from './tile.js';
import { validate } from './validate.js';

type Written = CheckedLevel['refill'];

export function endsInRandom(written: Written = 'random'): boolean {
  if (typeof written === 'string') return written === 'random';
  return !('source' in written) && validate(queuesSchema, written, 'refill').then === 'random';
}

function readQueue(row: CheckedRow, column: number, spelling: Spelling): string[] {
  const place = `refill.queues[${column + 1}]`;
  const cells = splitRow(row, (cell) => isOneCell(cell, spelling));
  if (cells.length > LIMITS.queueLength)
    throw levelFault(place, `${cells.length} pieces; the limit is ${LIMITS.queueLength}`);
  const pieces = cells.map((cell, index) => {
    const tile = readTile(cell, spelling);
    if (tile && tile.kind !== 'random' && isLoose(tile, spelling.blockers))
      return makeTile(tile, spelling.specials, spelling.blockers);
    throw levelFault(
      place,
      `piece ${index + 1}, ${quote(cell)}, is not a gem, a special, an ingredient or a loose blocker`,
    );
  });
  return withLoneCellMended(pieces, spelling);
}

function readPluginSource(
  { source, ...options }: Record<string, unknown>,
  size: BoardSize,
  plugins: readonly Plugin[],
): Refill {
  const sources = refillSourcesOf(plugins);
  const name = pickName(
    'refill.source',
    'plugin refill source',
    validate(text, source, 'refill.source'),
    Object.keys(sources),
  );
  const made = askPlugin('refill', () => sources[name](options, size));
  if (!hasShape(made, { next: 'function', memory: Array.isArray, hidden: 'boolean' })) {
    throw levelFault('refill', `the source ${name} must have memory, hidden and next`);
  }
  if (made.memory.length > LIMITS.sourceMemory) {
    throw levelFault('refill', `the source ${name} has more than ${LIMITS.sourceMemory} words of memory`);
  }
  if (made.hidden && made.memory.length > 0 && !made.guess) {
    throw levelFault('refill', `the hidden source ${name} needs a guess function, or hints would see its memory`);
  }
  return { queues: [], visible: 0, source: { name, options: copyPlainData(options, 'refill') } };
}

export function readRefill(
  written: Written = 'random',
  size: BoardSize,
  spelling: Spelling,
  plugins: readonly Plugin[],
): Refill {
  if (typeof written === 'string') return { queues: [], visible: 0, source: written };
  if ('source' in written) return readPluginSource(written, size, plugins);
  const { queues, then = 'none', visible = 0 } = validate(queuesSchema, written, 'refill');
  if (queues.length !== size.width) {
    throw levelFault(
      'refill.queues',
      `${queues.length} queues, but the board has ${size.width} columns; write "" for an empty one`,
    );
  }
  return { queues: queues.map((row, column) => readQueue(row, column, spelling)), visible, source: then };
}
