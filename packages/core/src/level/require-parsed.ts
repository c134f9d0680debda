import { hasShape, maybe, requireOption, type Shape, tableOf } from '../arguments.js';
import { levelFault } from './fault.js';
import type { Level } from './level.js';
import { POSITION, SWAP } from './position.js';

export const BLOCKERS: Shape = tableOf({ place: 'string' });
export const SPECIALS: Shape = tableOf({ symbol: 'string' });
const LAYER: Shape = [['number']];

export const RULES: Shape = {
  minRun: 'number',
  maxCascades: 'number',
  effects: (effects) => hasShape(effects, SPECIALS) && hasShape(effects, { bomb: {}, rainbow: {} }),
  blockers: (blockers) => hasShape(blockers, BLOCKERS) && hasShape(blockers, { stone: {} }),
  shapes: tableOf({}),
  combos: [{ pair: ['string'] }],
  scoring: { runs: ['number'] },
};

const LEVEL: Shape = {
  name: 'string',
  par: maybe('number'),
  reseed: 'boolean',
  board: [['string']],
  jelly: maybe(LAYER),
  paint: maybe(LAYER),
  covers: tableOf(LAYER),
  colors: ['number'],
  reserveColors: maybe(['string']),
  moves: maybe('number'),
  seed: maybe('number'),
  stars: ['number'],
  rules: RULES,
  refill: { queues: [['string']], source: Boolean },
  goals: [{ type: 'string' }],
  plugins: [{ name: 'string' }],
  sources: maybe([POSITION]),
  exits: maybe([POSITION]),
  portals: [SWAP],
  walls: [SWAP],
  edges: [SWAP],
  groups: [SWAP],
  belts: [[POSITION]],
  spawners: [{ piece: 'string' }],
};

const passed = new WeakSet<Level>();

/** Untyped callers easily pass a level file's data, which would fail far from the cause. */
export function requireParsed(level: Level): void {
  if (passed.has(level)) return;
  const fits = (grid: readonly (readonly unknown[])[] | null): boolean =>
    !grid || (grid.length === level.height && grid.every(({ length }) => length === level.width));
  if (!hasShape(level, LEVEL) || ![level.board, level.jelly, level.paint].every(fits))
    throw levelFault('', 'this is not a parsed level; give it to parseLevel first');
  passed.add(level);
}

export function requireParseOptions(options: unknown): void {
  requireOption(options, 'plugins', maybe(Array.isArray), 'a list');
}
