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
  /** The special whose area, less its own seeking, is put on each target too. In a combo, true means the partner. */
  readonly carries?: boolean | string;
}

/** What a blocker or special does. Chance picks one of the things for each cell; `parseThing` reads them. */
export type RowAction<Things = readonly string[]> =
  | { readonly leave: Things }
  /** By default the count is 1, and there is no bound on the distance. */
  | { readonly put: Things; readonly count?: number | 'all'; readonly within?: number }
  | { readonly fire: Area };

/** As a file gives them: a single thing needs no list. */
export type WrittenActions = readonly RowAction<string | readonly string[]>[];

export const TRIGGERS = ['onHit', 'onBreak', 'onIdle'] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A goal without its count. Whatever it gains in a round is taken from the things that open by it. */
export type Opener =
  | { readonly type: 'collect'; readonly color: Color }
  | { readonly type: 'break' | 'destroy'; readonly blocker: string }
  | { readonly type: 'fire'; readonly special: string }
  | { readonly type: 'defuse' };

export interface Special {
  /** The mark written after the colour letter, as the `+` of `R+`. */
  readonly symbol: string;
  readonly area: Area;
  /** It has no colour, is written as its symbol alone, and fires when it is swapped. Never set on the rainbow. */
  readonly colorless?: boolean;
  /** It is a gem with a mark: it cannot be tapped, and a rainbow takes it as it takes a gem. */
  readonly passive?: boolean;
  readonly onBreak?: readonly RowAction[];
}

/** A special keeps the keys that its change does not name. */
export interface SpecialChange extends Partial<Omit<Special, 'onBreak'>> {
  readonly onBreak?: WrittenActions | null;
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

/** Filling a cell, still or falling; over a cell; round a loose thing, with which it moves; or between two cells. */
export const PLACES = ['fixed', 'loose', 'cover', 'coat', 'edge'] as const;
export type Place = (typeof PLACES)[number];

export const fillsCell = ({ place }: { readonly place: Place }): boolean => place === 'fixed' || place === 'loose';

/** One kind of blocker, cover, coat or edge. */
export interface BlockerRow {
  /** Its letter on a board. Without one it is written by name. Only fixed and loose rows may have one. */
  readonly symbol?: string;
  readonly place: Place;
  /** What takes a layer: being in a match, being next to one, or a blast. */
  readonly hitBy: readonly ('run' | 'beside' | 'blast')[];
  /** The blocker that grows from it, after a move in which none of that lost a layer. */
  readonly spreads?: string;
  readonly stopsLasers?: boolean;
  /** Only a match of this colour counts as `run` or `beside`. */
  readonly color?: Color;
  /** The piece under this cover has no colour until it is free. */
  readonly hides?: boolean;
  /** A hit takes nothing, but counts as a layer lost. */
  readonly endless?: boolean;
  readonly opensBy?: Opener;
  /** The moves in a row without a loss after which it grows, or does its `onIdle`. Left out where it is 1. */
  readonly patience?: number;
  /** None of these lists is empty. */
  readonly onHit?: readonly RowAction[];
  readonly onBreak?: readonly RowAction[];
  readonly onIdle?: readonly RowAction[];
}

/** By name, in table order. */
export type Blockers = Readonly<Record<string, BlockerRow>>;

/** A row keeps the keys that its change does not name; null takes one away. */
export interface BlockerChange extends Partial<Omit<BlockerRow, 'spreads' | 'color' | 'opensBy' | Trigger>> {
  readonly spreads?: string | null;
  readonly color?: Color | null;
  readonly opensBy?: Opener | null;
  readonly onHit?: WrittenActions | null;
  readonly onBreak?: WrittenActions | null;
  readonly onIdle?: WrittenActions | null;
}

/** Changes to the standard tables, from a level's `rules` or from a plugin. */
export interface TableChanges {
  /** By name; null removes a shape. */
  readonly shapes?: Readonly<Record<string, Shape | null>>;
  /** By name; a standard special keeps its symbol. */
  readonly effects?: Readonly<Record<string, SpecialChange>>;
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
