// How each obstacle is drawn. It follows from its row, so a level's own obstacles need nothing here.
import { type BlockerRow, CATALOGUE, type LevelFile, type Plugin, parseLevel, type Rules } from '@gemfall/core';
import { quote } from '@gemfall/core/internal';
import { optionFault } from '../../work/options.js';
import type { BLOCKERS, DesignWishes, GroupShape } from '../request.js';
import { BLOCKER_MOTIFS, type Motif, STONE_MOTIFS } from './motifs.js';

export interface Brush {
  readonly name: string;
  readonly row: BlockerRow;
  readonly motifs: readonly Motif[];
  /** The most of the board to cover. */
  readonly share: number;
  /** Undefined where they follow the level's harshness. */
  readonly layers?: number;
  readonly group?: GroupShape;
  /** Whether it never leaves its cell. */
  readonly isPermanent: boolean;
}

const STANDARD_ROWS: Record<(typeof BLOCKERS)[number], string> = {
  ...{ crates: 'crate', locks: 'lock', stones: 'stone', moss: 'moss' },
  ...{ nests: 'nest', barrels: 'barrel', shields: 'shield', ice: 'ice' },
};

/** The modern rows that a `break` goal is given when none is named. */
export const BREAKABLE: readonly string[] = ['moss', 'barrel', 'shield', 'ice'];
const CLASSIC_ROWS = ['crate', 'lock', 'stone'];
const SINGLE_LAYERED = ['lock', 'moss', 'shield'];
/** A thing that acts when it is left alone must outlast a few hits to matter. */
const ACTOR_LAYERS = 3;

const rowNameOf = (kind: string): string => (Object.hasOwn(STANDARD_ROWS, kind) ? STANDARD_ROWS[kind as 'moss'] : kind);

/** The rules that a request comes to, and the obstacles that it may draw. */
export class Palette {
  /** As a level file writes them, with the catalogue's rows that were named. */
  readonly written: LevelFile['rules'];
  readonly rules: Rules;
  /** The rows that were asked for, if any were. */
  readonly named: readonly string[] | undefined;
  /** The rows that the rules add to their preset's. */
  readonly own: readonly string[];
  private readonly groups: Readonly<Record<string, GroupShape>>;

  constructor({ rules, blockers, goal, groups }: DesignWishes, plugins: readonly Plugin[]) {
    const rulesOf = (written: unknown): Rules => parseLevel({ board: ['???'], rules: written }, { plugins }).rules;
    this.named = blockers && [...new Set(blockers.map(rowNameOf))];
    this.groups = { ...CATALOGUE.groups, ...groups };
    const needsModern =
      goal === 'break' || goal === 'destroy' || this.named?.some((name) => !CLASSIC_ROWS.includes(name));
    const base = rules ?? (needsModern ? 'modern' : 'classic');
    const given = rulesOf(base).blockers;
    const taken = (this.named ?? []).filter((name) => !Object.hasOwn(given, name));
    const unknown = taken.find((name) => !Object.hasOwn(CATALOGUE.blockers, name));
    if (unknown !== undefined && Object.values(STANDARD_ROWS).includes(unknown))
      throw optionFault('rules must be modern or powerups for moss, nests, barrels, shields and ice');
    if (unknown !== undefined) {
      const known = new Set([...Object.keys(given), ...Object.keys(CATALOGUE.blockers)]);
      throw optionFault(`a blocker must be one of ${[...known].join(', ')}, not ${quote(unknown)}`);
    }
    const table = (typeof base === 'string' ? { preset: base } : base) as { catalogue?: string[] };
    this.written = (taken.length > 0 ? { ...table, catalogue: [...(table.catalogue ?? []), ...taken] } : base) as never;
    this.rules = rulesOf(this.written);
    this.own = Object.keys(this.rules.blockers).filter((name) => !Object.values(STANDARD_ROWS).includes(name));
  }

  /** Whether a `break` goal may ask for it. Crates have a goal of their own, and locks are only in the way. */
  isBreakable = (name: string): boolean => {
    const row = this.rules.blockers[name];
    return !CLASSIC_ROWS.includes(name) && row !== undefined && Boolean(row.hitBy.length || this.openerOf(name));
  };

  openerOf(name: string): BlockerRow['opensBy'] {
    return this.groups[name]?.opensBy ?? this.rules.blockers[name].opensBy;
  }

  brushFor(name: string): Brush {
    const row = this.rules.blockers[name];
    const isPermanent =
      row.place === 'fixed' && Boolean(row.endless || (row.hitBy.length === 0 && !this.openerOf(name)));
    const isActor = Boolean(row.onIdle?.length);
    const share = isActor || (isPermanent && name !== 'stone') ? 0.07 : row.spreads || row.stopsLasers ? 0.14 : 0.17;
    const layers = isPermanent || SINGLE_LAYERED.includes(name) ? 1 : isActor ? ACTOR_LAYERS : undefined;
    const motifs = isPermanent || isActor ? STONE_MOTIFS : BLOCKER_MOTIFS;
    const group = Object.hasOwn(this.groups, name) ? this.groups[name] : undefined;
    return { name, row, motifs, share, layers, isPermanent, group };
  }
}
