import type { Color } from './colors.js';

/** The cells a special or combo hits, around its centre. The parts add up. */
export interface Area {
  /** This many whole rows, an odd number. */
  readonly rows?: number;
  /** This many whole columns, an odd number. */
  readonly columns?: number;
  /** A picture of `#` and `.` with odd sides, centred on the piece. */
  readonly cells?: readonly string[];
  /** Every piece of the colour most common as the round began, or of the special's own colour. */
  readonly color?: 'commonest' | 'own';
  readonly board?: boolean;
  /** This many further cells, 1 to 9, each picked for being useful. */
  readonly seeks?: number;
  /** In a combo that seeks, the partner's area is put on each target too. */
  readonly carries?: boolean;
}

export interface Special {
  /** The mark written after the colour letter, as the `+` of `R+`. */
  readonly symbol: string;
  readonly area: Area;
}

export type Specials = Readonly<Record<string, Special>>;

/** What a match must hold to earn a reward: exactly one of `run`, `runs` and `cells`. */
export interface Shape {
  /** A run of at least this length. */
  readonly run?: number;
  /** At least this many runs. */
  readonly runs?: number;
  /** A picture of `#` and `.`, in any rotation or reflection. It matches on its own, with no run. */
  readonly cells?: readonly string[];
  /** A match earns the reward of its shape with the highest priority. */
  readonly priority: number;
  /** A special's name, `laser` for the one along the longest run, `laserAcross` for the other, or null for nothing. */
  readonly reward: string | null;
}

/** Two specials that may be swapped without a match. */
export interface Combo {
  readonly pair: readonly [string, string];
  readonly area: Area;
}

export interface Scoring {
  /** Points for runs of 3, 4, 5, ...; past the end, each further cell adds the last increase again. */
  readonly runs: readonly number[];
  /** Points for each cleared piece outside the runs. */
  readonly blasted: number;
  /** Points for every cleared piece. */
  readonly cleared: number;
  /** The factor for rounds 1, 2, ...; the last one holds from then on. */
  readonly multipliers: readonly number[];
  /** Points for each move left, in a finale. */
  readonly spareMove: number;
}

/** One kind of blocker or cover. */
export interface BlockerRow {
  /** Its letter on a board. A cover has none. */
  readonly symbol?: string;
  /** It fills its cell and stays, fills it and moves as an ingredient does, or lies over what is there. */
  readonly place: 'fixed' | 'loose' | 'cover';
  /** What takes a layer: being in a match, being next to one, or a blast. */
  readonly hitBy: readonly ('run' | 'beside' | 'blast')[];
  /** The blocker that grows from it, after a move in which none of that lost a layer. */
  readonly spreads?: string;
  readonly stopsLasers?: boolean;
  /** Only a match of this colour counts as `run` or `beside`. */
  readonly color?: Color;
  /** The piece under this cover has no colour until it is free. */
  readonly hides?: boolean;
}

/** By name, in table order. */
export type Blockers = Readonly<Record<string, BlockerRow>>;

/** A row keeps the keys that its change does not name; null takes one away. */
export interface BlockerChange extends Partial<Omit<BlockerRow, 'spreads' | 'color'>> {
  readonly spreads?: string | null;
  readonly color?: Color | null;
}

/** Changes to the standard tables, from a level's `rules` or from a plugin. */
export interface TableChanges {
  /** By name; null removes a shape. */
  readonly shapes?: Readonly<Record<string, Shape | null>>;
  /** By name; a standard special keeps its symbol. */
  readonly effects?: Readonly<Record<string, { readonly symbol?: string; readonly area: Area }>>;
  readonly combos?: readonly Combo[];
  readonly scoring?: Partial<Scoring>;
  readonly blockers?: Readonly<Record<string, BlockerChange>>;
}

export interface Switches {
  readonly specials: boolean;
  readonly diagonalSlide: boolean;
  readonly swapIntoEmpty: boolean;
  readonly freeSwaps: boolean;
  readonly shuffle: boolean;
  readonly minRun: number;
  readonly maxCascades: number;
  readonly tapToFire: boolean;
  readonly rainbowHitsBeside: boolean;
  readonly blastsHitBareJelly: boolean;
  readonly finale: boolean;
  readonly doubleBombs: boolean;
  readonly fallPastHoles: boolean;
}

/** A level's rules with every default and plugin applied. */
export interface Rules extends Switches {
  readonly shapes: Readonly<Record<string, Shape>>;
  readonly effects: Specials;
  readonly combos: readonly Combo[];
  readonly scoring: Scoring;
  readonly blockers: Blockers;
}

export type Tables = Omit<Rules, keyof Switches>;
