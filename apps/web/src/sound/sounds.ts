import type { ShownFrame } from '@gemfall/board';
import { sound } from './synth.js';

const MIDDLE_C = 261.63;
/** Any notes of a pentatonic scale sound well together, however a cascade stacks them. */
const PENTATONIC = [0, 2, 4, 7, 9];

const pitchOf = (degree: number): number => MIDDLE_C * 2 ** (Math.floor(degree / 5) + PENTATONIC[degree % 5] / 12);

/** Glassy notes, one after another, as degrees of the scale. */
function chime(degrees: readonly number[], gap = 0.06, volume = 0.2, seconds = 0.45): void {
  for (const [index, degree] of degrees.entries()) {
    const [hertz, delay] = [pitchOf(degree), index * gap];
    sound({ hertz, delay, seconds, volume }, { hertz: hertz * 3, delay, seconds: seconds / 3, volume: volume / 4 });
  }
}

export const SOUNDS = {
  touch: () => sound({ hertz: 620, to: 820, seconds: 0.07, volume: 0.12 }),
  refuse: () =>
    sound(
      ...[0, 0.13].map((delay) => ({
        hertz: 220 - 300 * delay,
        seconds: 0.13,
        volume: 0.22,
        delay,
        wave: 'triangle' as const,
      })),
    ),
  rewind: () => sound({ hertz: 700, to: 300, seconds: 0.16, volume: 0.14 }),
  hint: () => chime([8, 11], 0.09, 0.12),
  win: () => chime([5, 7, 8, 10, 8, 10, 12], 0.1, 0.2, 0.8),
  lose: () => chime([7, 6, 4, 2], 0.2, 0.18, 0.7),
  beam: () => sound({ hertz: 1900, to: 160, seconds: 0.32, volume: 0.1, wave: 'sawtooth' }),
  burst: () =>
    sound(
      { hertz: 140, to: 36, seconds: 0.5, volume: 0.6 },
      { hertz: 900, to: 90, seconds: 0.5, volume: 0.6, wave: 'noise' },
    ),
  lightning: () => chime([7, 9, 10, 12, 13, 14, 15], 0.04, 0.1),
  crate: () =>
    sound(
      { hertz: 520, to: 260, seconds: 0.14, volume: 0.7, wave: 'noise' },
      { hertz: 150, seconds: 0.09, volume: 0.25, wave: 'triangle' },
    ),
  lock: () => sound({ hertz: 2100, seconds: 0.2, volume: 0.08 }, { hertz: 3170, seconds: 0.14, volume: 0.06 }),
  jelly: () => sound({ hertz: 190, to: 560, seconds: 0.13, volume: 0.2 }),
};

export function playFrame({ step, ms, blast }: ShownFrame): void {
  switch (step.type) {
    case 'swap':
      sound({ hertz: 700, to: 2200, seconds: 0.16, volume: 0.2, wave: 'noise' });
      break;
    case 'clear': {
      // Each round of a cascade starts a note higher.
      const degree = 4 + Math.min(step.round, 10);
      chime(step.pieces.length > 3 ? [degree, degree + 2, degree + 3] : [degree, degree + 2], 0.045);
      break;
    }
    case 'combo':
    case 'fire':
      if (blast && ms > 30) SOUNDS[blast]();
      break;
    case 'hit':
      for (const blocker of new Set(step.hits.map((hit) => hit.blocker)))
        SOUNDS[blocker === 'lock' ? 'lock' : blocker === 'jelly' ? 'jelly' : 'crate']();
      break;
    case 'create':
    case 'deliver':
      chime([10, 12, 13, 15], 0.04, 0.1);
      break;
    case 'fall':
    case 'spawn':
      if (ms > 100) sound({ hertz: 210, to: 110, seconds: 0.08, volume: 0.14, delay: (ms - 50) / 1000 });
      break;
    case 'shuffle':
      chime([5, 8, 6, 9, 7, 10, 8, 11], 0.07, 0.09);
      break;
    case 'reset':
      SOUNDS.rewind();
      break;
  }
}
