import type { Setup } from '../compile/setup.js';
import { Setting } from '../engine/tables.js';
import type { Guarantees } from './guarantees.js';

/**
 * What a search must know of a rule that only some levels have. A game needs none of it. Beside it are the function that
 * installs the rule in a level's tables, and the stage.ts that plays it.
 */
export interface Mechanic {
  readonly guarantees: Guarantees;
  /** `specials` names those that can appear. */
  isUsed(setup: Setup, specials: ReadonlySet<string>): boolean;
}

export const hasFeature =
  (features: number): Mechanic['isUsed'] =>
  ({ tables }) =>
    (tables.get(Setting.Features) & features) !== 0;
