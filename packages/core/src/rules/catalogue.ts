// Stored levels take these rows by name, so a row that has been released never changes. New ones may be added.
import type { Color } from './colors.js';
import type { BlockerChange, Opener, SpecialChange } from './tables.js';

/** A usual size and strength for a row that is made to be drawn as a group. */
export interface UsualGroup {
  readonly width: number;
  readonly height: number;
  readonly layers?: number;
  readonly colors?: readonly Color[];
  readonly opensBy?: Opener;
}

/** Rows as a level file writes them. They work under every preset. */
export interface Catalogue {
  readonly effects: Readonly<Record<string, SpecialChange>>;
  readonly blockers: Readonly<Record<string, BlockerChange>>;
  /** The other row that one names, and brings with it. */
  readonly needs: Readonly<Record<string, string>>;
  readonly groups: Readonly<Record<string, UsualGroup>>;
}

const solid = { place: 'fixed', hitBy: ['beside', 'blast'] } as const;

export const CATALOGUE: Catalogue = {
  effects: {
    key: { symbol: '$', passive: true },
    mystery: { symbol: '&', passive: true, onBreak: [{ leave: ['rowLaser', 'bomb', 'rainbow', 'crate', 'crate2'] }] },
    lucky: { symbol: '~', passive: true, onBreak: [{ leave: ['rowLaser', 'columnLaser', 'bomb'] }] },
    saucer: { symbol: '%', colorless: true, area: { seeks: 3, carries: 'bomb' } },
    coconut: { symbol: '@', colorless: true, area: { seeks: 3, carries: 'columnLaser' } },
  },
  blockers: {
    cupboard: solid,
    safe: { place: 'fixed', hitBy: ['blast'] },
    piggy: { ...solid, onBreak: [{ leave: ['rowLaser', 'columnLaser'] }] },
    cake: { ...solid, onBreak: [{ fire: { board: true } }] },
    bush: { ...solid, onBreak: [{ put: 'jelly', count: 'all', within: 1 }] },
    jar: { ...solid, onBreak: [{ put: 'jelly', count: 'all', within: 2 }] },
    flowerpot: { ...solid, onBreak: [{ put: 'jelly', count: 3 }] },
    potion: solid,
    mailbox: { ...solid, endless: true },
    rabbit: { ...solid, place: 'loose' },
    hat: { ...solid, endless: true, onHit: [{ put: 'rabbit', within: 2 }] },
    birdhouse: { ...solid, endless: true, onHit: [{ put: 'ingredient', within: 1 }] },
    bobber: { ...solid, endless: true, onHit: [{ fire: { seeks: 1 } }] },
    popcorn: { place: 'fixed', hitBy: ['blast'], onBreak: [{ leave: 'rainbow' }] },
    box: { ...solid, onBreak: [{ leave: 'crate2' }] },
    gum: { ...solid, onBreak: [{ fire: { cells: ['###', '###', '###'] } }] },
    bonbon: { ...solid, onBreak: [{ fire: { seeks: 1, carries: 'rowLaser' } }, { leave: 'bonbon4' }] },
    mixer: { ...solid, patience: 3, onIdle: [{ put: ['crate', 'lock'], count: 2, within: 2 }] },
    chocolate: { ...solid, spreads: 'chocolate', patience: 2 },
    sugar: { place: 'coat', hitBy: ['run', 'blast'] },
    chest: { place: 'cover', hides: true, opensBy: { type: 'fire', special: 'key' } },
    orderLock: { place: 'cover' },
    curtain: { place: 'cover', hides: true },
    cane: { place: 'edge', hitBy: ['beside', 'blast'] },
    fence: { place: 'edge', hitBy: ['beside', 'blast'], stopsLasers: true },
  },
  needs: { hat: 'rabbit', chest: 'key' },
  groups: {
    cupboard: { width: 2, height: 2, layers: 8 },
    safe: { width: 2, height: 2, layers: 6 },
    piggy: { width: 2, height: 2, layers: 10 },
    cake: { width: 2, height: 2, layers: 8 },
    potion: { width: 2, height: 2, colors: ['red', 'blue', 'green', 'yellow'] },
    curtain: { width: 3, height: 2, layers: 15, opensBy: { type: 'collect', color: 'red' } },
    orderLock: { width: 2, height: 2, layers: 4, opensBy: { type: 'break', blocker: 'crate' } },
  },
};
