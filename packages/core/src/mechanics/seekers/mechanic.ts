import { specialsNamed } from '../../rules/standard.js';
import type { Mechanic } from '../mechanic.js';

export const seekers: Mechanic = {
  name: 'seekers',
  // They fly only once nothing else is left to fire, and in an order of their own.
  guarantees: {
    isLocal: false,
    mirrors: false,
    addsNoColor: true,
    clearsOnlyRuns: false,
    firesInAnyOrder: true,
    choosesNothing: false,
    ignoresGoals: false,
    ignoresMovesLeft: true,
  },
  isUsed: ({ level: { rules }, specials }) => {
    const canAppear = (name: string): boolean => specialsNamed(name).some((special) => specials.has(special));
    const seeksAlone = [...specials].some((name) => rules.effects[name].area.seeks);
    return seeksAlone || rules.combos.some(({ pair, area }) => area.seeks && pair.every(canAppear));
  },
};
