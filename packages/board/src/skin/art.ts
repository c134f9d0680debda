import type { Edge, GoalProgress, Group, Layered, Tile } from '@gemfall/core';
import type { Fitting } from './pictures.js';
import type { Look, PartName, Picture } from './skin.js';

/** A level's goal, or its progress. */
export type GoalLook = Pick<GoalProgress, 'type'> &
  Partial<Pick<GoalProgress, 'color' | 'blocker' | 'special' | 'pair'>>;

/** A skin's pictures. Each answer is a stack of them, lowest first. */
export interface Art {
  /** `depth`, here and below, counts the covers that lie on it, whose numbers take the first places. */
  piece(look: Look, depth?: number): Picture[];
  /** Any row of the blocker table, or `jelly`. Above one layer, the last picture may be their number. */
  blocker(blocker: Layered, depth?: number): Picture[];
  /** The object, and then the signs on it. */
  group(group: Group): Fitting[];
  /** It is cracked if it has fewer layers than `whole`. */
  edge(edge: Edge, whole?: number): Fitting[];
  /** What shows jelly above all else in its cell: its number, and a rim if a blocker or cover lies on it. */
  overJelly(layers: number, isBuried: boolean): Picture[];
  tile(tile: Tile, depth?: number): Picture[];
  goal(goal: GoalLook): Picture[];
  /** `variant` is the number of a portal's pair, or 1 for the bend of a belt. */
  part(name: PartName, variant?: number): Picture[];
}
