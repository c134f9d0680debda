import type { Blockers, Combo, Scoring, Shape, Specials, Switches, Tables } from './tables.js';

/** Raised whenever the same level, seed and moves would play differently. Saved games record it. */
export const RULES_VERSION = 2;

const square = (side: number): string[] => Array(side).fill('#'.repeat(side));

// The kernel numbers specials in this order.
export const standardSpecials: Specials = {
  rowLaser: { symbol: '-', area: { rows: 1 } },
  columnLaser: { symbol: '|', area: { columns: 1 } },
  bomb: { symbol: '+', area: { cells: square(3) } },
  rainbow: { symbol: '*', area: { color: 'commonest' } },
};

const standardShapes: Readonly<Record<string, Shape>> = {
  five: { run: 5, priority: 30, reward: 'rainbow' },
  cross: { runs: 2, priority: 20, reward: 'bomb' },
  four: { run: 4, priority: 10, reward: 'laser' },
};

/** A rainbow with any coloured piece is a combo too; that one is a rule, since its area depends on the partner. */
const standardCombos: readonly Combo[] = [
  { pair: ['laser', 'laser'], area: { rows: 1, columns: 1 } },
  { pair: ['laser', 'bomb'], area: { rows: 3, columns: 3 } },
  { pair: ['bomb', 'bomb'], area: { cells: square(5) } },
  { pair: ['rainbow', 'rainbow'], area: { board: true } },
];

export const standardScoring: Scoring = {
  runs: [30, 60, 90],
  blasted: 10,
  cleared: 0,
  multipliers: [1, 2, 3, 4, 5, 6, 7, 8],
  spareMove: 500,
};

export const standardBlockers: Blockers = {
  crate: { symbol: 'X', place: 'fixed', hitBy: ['beside', 'blast'] },
  stone: { symbol: 'S', place: 'fixed', hitBy: [] },
  lock: { place: 'cover', hitBy: ['run', 'blast'] },
};

const standardTables: Tables = {
  shapes: standardShapes,
  effects: standardSpecials,
  combos: standardCombos,
  scoring: standardScoring,
  blockers: standardBlockers,
};

const plus = ['.#.', '###', '.#.'];

export const modernTables: Tables = {
  shapes: { ...standardShapes, square: { cells: square(2), priority: 5, reward: 'propeller' } },
  effects: { ...standardSpecials, propeller: { symbol: '^', area: { cells: plus, seeks: 1 } } },
  combos: [
    ...standardCombos,
    { pair: ['propeller', 'propeller'], area: { cells: plus, seeks: 3 } },
    { pair: ['propeller', 'laser'], area: { cells: plus, seeks: 1, carries: true } },
    { pair: ['propeller', 'bomb'], area: { cells: plus, seeks: 1, carries: true } },
  ],
  scoring: standardScoring,
  blockers: {
    ...standardBlockers,
    moss: { symbol: 'M', place: 'fixed', hitBy: ['beside', 'blast'], spreads: 'moss' },
    nest: { symbol: 'N', place: 'fixed', hitBy: [], spreads: 'moss' },
    barrel: { symbol: 'D', place: 'loose', hitBy: ['beside', 'blast'] },
    shield: { symbol: 'H', place: 'loose', hitBy: ['beside', 'blast'], stopsLasers: true },
    ice: { place: 'cover', hitBy: ['run', 'beside', 'blast'] },
  },
};

const powerupTables: Tables = {
  ...modernTables,
  shapes: { ...modernTables.shapes, four: { ...standardShapes.four, reward: 'laserAcross' } },
  effects: {
    rowLaser: { ...standardSpecials.rowLaser, colorless: true },
    columnLaser: { ...standardSpecials.columnLaser, colorless: true },
    bomb: { ...standardSpecials.bomb, area: { cells: square(5) }, colorless: true },
    rainbow: standardSpecials.rainbow,
    propeller: { ...modernTables.effects.propeller, colorless: true },
  },
  combos: modernTables.combos.map((combo) =>
    combo.pair.every((name) => name === 'bomb') ? { ...combo, area: { cells: square(9) } } : combo,
  ),
};

export const PRESETS = ['plain', 'classic', 'modern', 'powerups'] as const;
export type Preset = (typeof PRESETS)[number];

export const presetTables = (preset: Preset): Tables =>
  ({ plain: standardTables, classic: standardTables, modern: modernTables, powerups: powerupTables })[preset];

export function presetSwitches(preset: Preset, refillsAtRandom: boolean): Switches {
  const classic = preset !== 'plain';
  const modern = preset === 'modern' || preset === 'powerups';
  return {
    specials: classic,
    diagonalSlide: classic,
    swapIntoEmpty: false,
    freeSwaps: false,
    shuffle: refillsAtRandom,
    minRun: 3,
    maxCascades: 50,
    tapToFire: modern,
    rainbowHitsBeside: modern,
    blastsHitBareJelly: modern,
    finale: modern,
    doubleBombs: false,
    fallPastHoles: true,
  };
}

/** The specials a name stands for in a combo: `laser` means either one. */
export function specialsNamed(name: string): string[] {
  return name === 'laser' ? ['rowLaser', 'columnLaser'] : [name];
}
