import type {
  NaiveArea,
  NaiveBlocker,
  NaiveCombo,
  NaiveRuleChanges,
  NaiveShape,
  NaiveSpecial,
  NaiveSwitches,
} from './level.js';

export interface NamedBlocker extends NaiveBlocker {
  readonly name: string;
}

export interface NamedSpecial extends NaiveSpecial {
  readonly name: string;
  readonly area: NaiveArea;
}

export interface NaiveRules extends NaiveSwitches {
  /** Highest priority first. */
  readonly shapes: readonly NaiveShape[];
  readonly effects: readonly NamedSpecial[];
  readonly combos: readonly NaiveCombo[];
  readonly blockers: readonly NamedBlocker[];
}

type Tables = Required<Pick<NaiveRuleChanges, 'shapes' | 'effects' | 'combos' | 'blockers'>>;

const CLASSIC: Tables = {
  shapes: {
    five: { run: 5, priority: 30, reward: 'rainbow' },
    cross: { runs: 2, priority: 20, reward: 'bomb' },
    four: { run: 4, priority: 10, reward: 'laser' },
  },
  effects: {
    rowLaser: { symbol: '-', area: { rows: 1 } },
    columnLaser: { symbol: '|', area: { columns: 1 } },
    bomb: { symbol: '+', area: { cells: ['###', '###', '###'] } },
    rainbow: { symbol: '*', area: { color: 'commonest' } },
  },
  combos: [
    { pair: ['laser', 'laser'], area: { rows: 1, columns: 1 } },
    { pair: ['laser', 'bomb'], area: { rows: 3, columns: 3 } },
    { pair: ['bomb', 'bomb'], area: { cells: Array(5).fill('#####') } },
    { pair: ['rainbow', 'rainbow'], area: { board: true } },
  ],
  blockers: {
    crate: { symbol: 'X', place: 'fixed', hitBy: ['beside', 'blast'] },
    stone: { symbol: 'S', place: 'fixed', hitBy: [] },
    lock: { place: 'cover', hitBy: ['run', 'blast'] },
  },
};

const PLUS = ['.#.', '###', '.#.'];

const MODERN: Tables = {
  shapes: { square: { cells: ['##', '##'], priority: 5, reward: 'propeller' } },
  effects: { propeller: { symbol: '^', area: { cells: PLUS, seeks: 1 } } },
  combos: [
    { pair: ['propeller', 'propeller'], area: { cells: PLUS, seeks: 3 } },
    { pair: ['propeller', 'laser'], area: { cells: PLUS, seeks: 1, carries: true } },
    { pair: ['propeller', 'bomb'], area: { cells: PLUS, seeks: 1, carries: true } },
  ],
  blockers: {
    moss: { symbol: 'M', place: 'fixed', hitBy: ['beside', 'blast'], spreads: 'moss' },
    nest: { symbol: 'N', place: 'fixed', hitBy: [], spreads: 'moss' },
    barrel: { symbol: 'D', place: 'loose', hitBy: ['beside', 'blast'] },
    shield: { symbol: 'H', place: 'loose', hitBy: ['beside', 'blast'], stopsLasers: true },
    ice: { place: 'cover', hitBy: ['run', 'beside', 'blast'] },
  },
};

const POWERUPS: Tables = {
  shapes: { four: { run: 4, priority: 10, reward: 'laserAcross' } },
  effects: {
    rowLaser: { colorless: true },
    columnLaser: { colorless: true },
    bomb: { colorless: true, area: { cells: Array(5).fill('#####') } },
    propeller: { colorless: true },
  },
  combos: [{ pair: ['bomb', 'bomb'], area: { cells: Array(9).fill('#########') } }],
  blockers: {},
};

const PRESETS = { classic: [CLASSIC], modern: [CLASSIC, MODERN], powerups: [CLASSIC, MODERN, POWERUPS] };

/** A later table adds rows, and changes the keys that it names in earlier ones. */
function mergedRows<Row>(tables: readonly (Readonly<Record<string, object>> | undefined)[]): Row[] {
  const rows: Record<string, object> = {};
  for (const [name, row] of tables.flatMap((table) => Object.entries(table ?? {})))
    rows[name] = { name, ...rows[name], ...row };
  return Object.values(rows) as Row[];
}

export function naiveRules(changes: NaiveRuleChanges, refillsAtRandom = false): NaiveRules {
  const { preset = 'classic' } = changes;
  const isModern = preset !== 'classic';
  const tables = [...PRESETS[preset], changes];
  const shapes: Tables['shapes'] = Object.assign({}, ...tables.map((table) => table.shapes));
  return {
    specials: true,
    diagonalSlide: true,
    swapIntoEmpty: false,
    freeSwaps: false,
    shuffle: refillsAtRandom,
    minRun: 3,
    maxCascades: 50,
    tapToFire: isModern,
    rainbowHitsBeside: isModern,
    blastsHitBareJelly: isModern,
    finale: isModern,
    doubleBombs: false,
    fallPastHoles: true,
    ...changes,
    shapes: Object.values(shapes)
      .filter((shape) => shape !== null)
      .sort((first, second) => second.priority - first.priority),
    effects: mergedRows<NamedSpecial>(tables.map((table) => table.effects)).map((row) => ({
      ...row,
      area: row.area ?? {},
    })),
    combos: tables.flatMap((table) => table.combos ?? []),
    blockers: mergedRows(tables.map((table) => table.blockers)),
  };
}

export const specialNamed = (rules: NaiveRules, name: string): NamedSpecial =>
  rules.effects.find((special) => special.name === name) as NamedSpecial;

/** In combos and goals, `laser` stands for either one. */
export const answersTo = (special: NamedSpecial | undefined, name: string | undefined): boolean =>
  special !== undefined && (special.name === name || (name === 'laser' && '-|'.includes(special.symbol)));

export function isPair(pair: readonly string[], first?: NamedSpecial, second?: NamedSpecial): boolean {
  const inOrder = (one: string, other: string): boolean => answersTo(first, one) && answersTo(second, other);
  return inOrder(pair[0], pair[1]) || inOrder(pair[1], pair[0]);
}
