import { specialsNamed } from '../../rules/standard.js';
import type { Rules } from '../../rules/tables.js';
import type { Mechanic } from '../mechanic.js';

/** Whether any of these specials seeks, alone or in a combo with another of them. */
export function canSeek({ effects, combos }: Rules, specials: ReadonlySet<string>): boolean {
  const canAppear = (name: string): boolean => specialsNamed(name).some((special) => specials.has(special));
  const seeksAlone = [...specials].some((name) => effects[name].area.seeks);
  return seeksAlone || combos.some(({ pair, area }) => area.seeks && pair.every(canAppear));
}

export const seekers: Mechanic = {
  // They fly only once nothing else is left to fire, and in an order of their own.
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    choosesNothing: false,
    ignoresGoals: false,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level }, specials) => canSeek(level.rules, specials),
};
