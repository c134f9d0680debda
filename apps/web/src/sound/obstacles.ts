import type { BlockerHit } from '@gemfall/core';
import { bubble, chime, knock, ring, rustle, whirr } from './tones.js';

function shatter(hertz: number): void {
  rustle(1.8 * hertz, hertz, 0.12);
  ring(hertz, 0.12);
}

function twice(play: (delay: number) => void, gap: number): void {
  play(0);
  play(gap);
}

/** What a blocker sounds like when it is hit. One of a level's own sounds like a crate. */
const HITS = new Map<string, () => void>(
  Object.entries({
    jelly: () => bubble(190, 560),
    lock: () => ring(2100, 0.2),
    shield: () => ring(620, 0.45),
    barrel: () => knock(95),
    moss: () => rustle(1500, 600, 0.2),
    ice: () => shatter(3300),
    cupboard: () => shatter(1900),
    safe: () => ring(240, 0.6),
    piggy: () => chime([13, 16], 0.05, 0.12, 0.25),
    cake: () => rustle(500, 180, 0.16),
    bush: () => rustle(2600, 1200, 0.26),
    jar: () => shatter(1300),
    flowerpot: () => knock(330),
    potion: () => twice((delay) => bubble(420, 900, delay), 0.09),
    mailbox: () => rustle(1400, 4200, 0.14),
    rabbit: () => bubble(1100, 1700),
    hat: () => chime([9, 12, 14], 0.035, 0.1, 0.3),
    birdhouse: () => twice((delay) => bubble(2300, 3200, delay), 0.11),
    bobber: () => bubble(620, 170),
    popcorn: () => knock(520),
    box: () => rustle(900, 2000, 0.12),
    vase: () => shatter(2500),
    gum: () => bubble(140, 380),
    bonbon: () => rustle(4200, 3000, 0.1),
    mixer: () => ring(430, 0.25),
    chocolate: () => knock(240),
    sugar: () => rustle(7500, 5000, 0.16),
    chest: () => knock(120),
    curtain: () => rustle(700, 1500, 0.3),
    orderLock: () => ring(1200, 0.15),
    cane: () => knock(700),
    fence: () => whirr(330, 190, 0.14),
  }),
);

export function playHits(hits: readonly BlockerHit[], ms: number): void {
  for (const blocker of new Set(hits.map((hit) => hit.blocker))) (HITS.get(blocker) ?? (() => knock(150)))();
  const gone = hits.filter(({ left }) => left === 0);
  // The step lasts as long as what opens it is in the air.
  if (gone.some(({ cause }) => cause === 'opens')) chime([7, 9, 12, 14], ms / 3000, 0.16);
  else if (gone.some(({ group }) => group !== undefined)) rustle(700, 90, 0.5);
}

/** Things are thrown, and land as the step ends. */
export function playPut(actor: string, isThrown: boolean): void {
  if (actor === 'mixer') whirr(110, 420, 0.4);
  else if (isThrown) rustle(600, 2000, 0.25);
  bubble(300, 700, isThrown ? 0.42 : 0);
}
