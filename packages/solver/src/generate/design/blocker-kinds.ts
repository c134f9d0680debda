import type { BlockerKind, DesignWishes } from '../request.js';
import { BLOCKER_MOTIFS, type Motif, STONE_MOTIFS } from './motifs.js';

/** How a sketch draws one kind: with a letter on the board, or as a cover. */
interface Brush {
  readonly symbol?: string;
  readonly cover?: 'lock' | 'ice';
  readonly motifs: readonly Motif[];
  /** The most of the board to cover. */
  readonly share: number;
  readonly hasLayers?: boolean;
}

export const BRUSHES: Readonly<Record<BlockerKind, Brush>> = {
  crates: { symbol: 'X', motifs: BLOCKER_MOTIFS, share: 0.17, hasLayers: true },
  locks: { cover: 'lock', motifs: BLOCKER_MOTIFS, share: 0.17 },
  stones: { symbol: 'S', motifs: STONE_MOTIFS, share: 0.17 },
  moss: { symbol: 'M', motifs: BLOCKER_MOTIFS, share: 0.14 },
  nests: { symbol: 'N', motifs: STONE_MOTIFS, share: 0.07 },
  barrels: { symbol: 'D', motifs: BLOCKER_MOTIFS, share: 0.17, hasLayers: true },
  shields: { symbol: 'H', motifs: BLOCKER_MOTIFS, share: 0.14 },
  ice: { cover: 'ice', motifs: BLOCKER_MOTIFS, share: 0.17, hasLayers: true },
};

/** What a `break` goal asks for. */
export const BREAKABLE: readonly BlockerKind[] = ['moss', 'barrels', 'shields', 'ice'];

export const isBreakable = (kind: BlockerKind): boolean => BREAKABLE.includes(kind);

export function needsModern({ goal, blockers = [] }: DesignWishes): boolean {
  return goal === 'break' || blockers.some((kind) => kind === 'nests' || isBreakable(kind));
}
