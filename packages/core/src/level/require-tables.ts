import { requireOptions, type Shape, tableOf } from '../arguments.js';

export const BLOCKERS: Shape = tableOf({ place: 'string' });
export const SPECIALS: Shape = tableOf({ symbol: 'string' });

/** Called for every cell, so the tables last seen pass at once. */
let checked: unknown[] = [{}, {}];

export function requireTables(specials: unknown, blockers: unknown): void {
  if (specials === checked[0] && blockers === checked[1]) return;
  requireOptions(
    { specials, blockers },
    { specials: [SPECIALS, 'level.rules.effects'], blockers: [BLOCKERS, 'level.rules.blockers'] },
  );
  checked = [specials, blockers];
}
