import type { Plan } from '../compile/plan.js';
import type { Tables } from '../compile/tables.js';
import type { Guarantees } from './guarantees.js';

/** A rule that only some levels have. What it does in a move is in the stage.ts beside it. */
export interface Mechanic {
  readonly name: string;
  readonly guarantees: Guarantees;
  isUsed(plan: Plan): boolean;
  /** Takes the planes and words that it needs, writes its tables, and switches its stage on. */
  install?(tables: Tables, plan: Plan): void;
}
