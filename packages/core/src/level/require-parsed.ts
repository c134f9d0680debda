import { hasShape, maybe, requireOptions, type Shape, tableOf } from '../arguments.js';
import { levelFault } from './fault.js';
import type { Level } from './level.js';
import { POSITION, SWAP } from './position.js';

const LAYER: Shape = [['number']];
const BLOCKERS = tableOf({ place: 'string' });
const SPECIALS = tableOf({ symbol: 'string' });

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
  locks: maybe(LAYER),
  paint: maybe(LAYER),
  covers: tableOf(LAYER),
  colors: ['number'],
  reserveColors: maybe(['string']),
  moves: maybe('number'),
  seed: 'number',
  stars: ['number'],
  rules: RULES,
  refill: { queues: [['string']], source: Boolean },
  goals: [{ type: 'string' }],
  plugins: [{ name: 'string' }],
  sources: maybe([POSITION]),
  exits: maybe([POSITION]),
  portals: [SWAP],
  walls: [SWAP],
  belts: [[POSITION]],
  spawners: [{ piece: 'string' }],
};

/** Untyped callers easily pass a level file's data, which would fail far from the cause. */
export function requireParsed(level: Level): void {
  const fits = (grid: readonly (readonly unknown[])[] | null): boolean =>
    !grid || (grid.length === level.height && grid.every(({ length }) => length === level.width));
  if (!hasShape(level, LEVEL) || ![level.board, level.jelly, level.locks, level.paint].every(fits))
    throw levelFault('', 'this is not a parsed level; give it to parseLevel first');
}

/** Called for every cell, so the tables last seen pass at once. */
let checked: unknown[] = [{}, {}];

export function requireTables(specials: unknown, blockers: unknown): void {
  if (specials === checked[0] && blockers === checked[1]) return;
  requireOptions(
    { specials, blockers },
    { specials: [SPECIALS, 'level.rules.effects'], blockers: [BLOCKERS, 'level.rules.blockers'] },
  );
  checked = [specials, blockers];
}

export function requireParseOptions(options: unknown): void {
  requireOptions(options, { plugins: [maybe(Array.isArray), 'a list'] });
}
