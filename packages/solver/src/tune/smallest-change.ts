import type { Level } from '@gemfall/core';
import type { Tuner } from './tuner.js';
import type { Variant, Variants } from './variants.js';

const MAX_ROUNDS = 8;
/** More than any change costs, so that whatever reaches the band comes before whatever does not. */
const MISSED = 100;

export interface Candidate {
  readonly variant: Variant;
  readonly tuner: Tuner;
  /** What reaching the band this way changes in all, or MISSED and how far off it stays. */
  readonly cost: number;
}

/**
 * Turns one lever a step at a time, each time the one that helps most, for as long as the whole change gets smaller or
 * the band nearer. Returns the level itself and all that were tried, best first.
 */
export async function rankChanges(variants: Variants, tunerFor: (level: Level) => Tuner): Promise<Candidate[]> {
  const tried: Candidate[] = [];
  const tryOut = async (variant: Variant): Promise<void> => {
    const tuner = tunerFor(variant.level);
    const { reaches, cost, distance } = await tuner.estimate();
    tried.push({ variant, tuner, cost: reaches ? variant.cost + cost : MISSED + distance });
    tried.sort((a, b) => a.cost - b.cost);
  };
  await tryOut(variants.original);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const [best] = tried;
    for (const variant of variants.around(best.variant)) if (variant.cost < tried[0].cost) await tryOut(variant);
    if (tried[0] === best) break;
  }
  return tried;
}
