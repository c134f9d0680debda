import type { Meter } from '../hints/meter.js';
import type { Random } from '../work/random.js';
import type { Work } from '../work/work.js';

/** Chooses a move for the view it was made for, which the caller refreshes before each call. */
export type Strategy = (random: Random, meter: Meter) => Work<never, number>;
