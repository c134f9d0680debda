// The graph of what a goal needs, read off the level's rows: jelly lies under a chest, which opens by keys; a barrel
// comes of hitting a hat.
import { blockersHeld } from '../level/held.js';
import type { Goal, Level } from '../level/level.js';
import type { Thing } from '../level/thing.js';
import type { PieceParts } from '../level/tile.js';
import { specialsNamed } from '../rules/standard.js';
import type { Opener, Place } from '../rules/tables.js';
import type { Abilities } from './abilities.js';
import type { RuleKey } from './answers.js';
import type { Reaction } from './reactions.js';

export type Want = Goal | Opener;

/** Some things of a row: one of the level's groups, by its index, or else all that are in none. */
export interface Lot {
  readonly name: string;
  readonly group: number | null;
}

/** A want, with those that it asks for as places in its goal's list. */
export interface WantNode {
  readonly want: Want;
  /** What can be in its way. Without an opener, it has to be hit. */
  readonly hindrances: readonly (Lot & { readonly opener: number | null })[];
  /** What keeps new gems from falling to it. */
  readonly dams: readonly Lot[];
  /** What brings more of it, and how much each time. */
  readonly makers: readonly { readonly maker: number; readonly amount: number }[];
}

/** Enough for any chain that a player could follow. */
const MOST_WANTS = 12;

const OBSTACLE_KEYS: readonly RuleKey[] = [
  ...([
    'level.edges',
    'level.groups',
    'special.colorless',
    'special.passive',
    'special.onBreak',
    'goal.destroy',
  ] as const),
  ...([
    'blocker.endless',
    'blocker.opensBy',
    'blocker.patience',
    'blocker.onHit',
    'blocker.onBreak',
    'blocker.onIdle',
  ] as const),
];

/** Whether a level is valued by its graph. Any other goes by its goals' own cells, on which its designer's figures rest. */
export const hasObstacles = ({ rules }: Level, { keys, blockers }: Abilities): boolean =>
  OBSTACLE_KEYS.some((key) => keys.has(key)) || [...blockers].some((name) => rules.blockers[name].place === 'coat');

const keyOf = (want: Want): string => {
  const { color, blocker, special } = want as { color?: string; blocker?: string; special?: string };
  return [want.type, color, blocker, special].join();
};

/** How much of what is wanted a thing is. */
export function amountIn(thing: Thing, want: Want): number {
  switch (want.type) {
    case 'break':
    case 'destroy':
      return 'blocker' in thing && thing.blocker === want.blocker ? (want.type === 'break' ? thing.layers : 1) : 0;
    case 'fire':
      return Number(specialsNamed(want.special).includes((thing as PieceParts).special ?? ''));
    case 'defuse':
      return Number('countdown' in thing);
    default:
      return Number(thing.kind === (want.type === 'ingredients' ? 'ingredient' : want.type));
  }
}

/** The places of the rows that can keep a want's cells from being hit. */
function placesInWayOf(want: Want, { rules }: Level): Place[] {
  if (want.type === 'ingredients') return ['loose', 'fixed', 'coat', 'cover', 'edge'];
  if (want.type === 'jelly' || want.type === 'paint') return ['loose', 'fixed', 'coat', 'cover'];
  if (!('blocker' in want)) return want.type === 'collect' ? [] : ['coat', 'cover'];
  const { place } = rules.blockers[want.blocker];
  return place === 'edge' ? [] : place === 'loose' ? ['coat', 'cover'] : ['cover'];
}

/** What a reaction brings of something each time, on average. */
export function meanYield({ things, most }: Reaction, amountOf: (thing: Thing) => number): number {
  return things.reduce((sum, thing) => sum + (most * amountOf(thing)) / things.length, 0);
}

/** Every lot of these rows that can be removed, with what opens it. */
export function lotsOf({ groups, rules }: Level, rows: readonly string[]): (Lot & { opensBy?: Opener })[] {
  return rows.flatMap((name) => {
    const { hitBy, opensBy, endless } = rules.blockers[name];
    const grouped = groups.flatMap((group, index) =>
      group.blocker === name ? { name, group: index, opensBy: group.opensBy ?? opensBy } : [],
    );
    return [{ name, group: null, opensBy }, ...grouped].filter((lot) => !endless && (lot.opensBy || hitBy.length > 0));
  });
}

/** A goal and all that it leads to, nearest first. An arrow that would lead back is left out. */
export function wantsOf(level: Level, reactions: readonly Reaction[], goal: Goal): WantNode[] {
  if (goal.type === 'score' || goal.type === 'combo' || goal.type === 'custom') return [];
  const rows = blockersHeld(level);
  const lots = lotsOf(level, rows);
  const isStill = (name: string): boolean => ['fixed', 'cover'].includes(level.rules.blockers[name].place);
  const wants: Want[] = [goal];
  const nodes: WantNode[] = [];
  const placeOf = (want: Want): number[] => {
    let place = wants.findIndex((other) => keyOf(other) === keyOf(want));
    if (place < 0 && wants.length < MOST_WANTS) place = wants.push(want) - 1;
    return place > nodes.length ? [place] : [];
  };
  for (const want of wants) {
    const own = 'blocker' in want ? want.blocker : null;
    const isOwnCover = own !== null && level.rules.blockers[own].place === 'cover';
    const places = placesInWayOf(want, level);
    const hindrances = lots.flatMap(({ name, group, opensBy }): WantNode['hindrances'] => {
      const isOver =
        places.includes(level.rules.blockers[name].place) && !(isOwnCover && rows.indexOf(name) < rows.indexOf(own));
      if (name === own ? !opensBy : !isOver) return [];
      return (opensBy ? placeOf(opensBy) : [null]).map((opener) => ({ name, group, opener }));
    });
    const makers = reactions.flatMap((reaction) => {
      const { actor, isSpecial, trigger } = reaction;
      const amount = trigger === 'onIdle' ? 0 : meanYield(reaction, (thing) => amountIn(thing, want));
      if (amount === 0) return [];
      const type = trigger === 'onHit' ? 'break' : 'destroy';
      return placeOf(isSpecial ? { type: 'fire', special: actor } : { type, blocker: actor }).map((maker) => ({
        maker,
        amount,
      }));
    });
    const staysPut = own === null ? want.type === 'jelly' || want.type === 'paint' : isStill(own);
    const dams = staysPut ? lots.filter(({ name, opensBy }) => name !== own && !opensBy && isStill(name)) : [];
    nodes.push({ want, hindrances, dams, makers });
  }
  return nodes;
}
