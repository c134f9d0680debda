import { sound } from './synth.js';

const MIDDLE_C = 261.63;
/** Any notes of a pentatonic scale sound well together, however a cascade stacks them. */
const PENTATONIC = [0, 2, 4, 7, 9];

const pitchOf = (degree: number): number => MIDDLE_C * 2 ** (Math.floor(degree / 5) + PENTATONIC[degree % 5] / 12);

/** Glassy notes, one after another, as degrees of the scale. */
export function chime(degrees: readonly number[], gap = 0.06, volume = 0.2, seconds = 0.45): void {
  for (const [index, degree] of degrees.entries()) {
    const [hertz, delay] = [pitchOf(degree), index * gap];
    sound({ hertz, delay, seconds, volume }, { hertz: hertz * 3, delay, seconds: seconds / 3, volume: volume / 4 });
  }
}

export const knock = (hertz: number): void =>
  sound(
    { hertz: 3.5 * hertz, to: 1.75 * hertz, seconds: 0.14, volume: 0.7, wave: 'noise' },
    { hertz, seconds: 0.09, volume: 0.25, wave: 'triangle' },
  );
export const ring = (hertz: number, seconds: number): void =>
  sound({ hertz, seconds, volume: 0.08 }, { hertz: 1.51 * hertz, seconds: 0.7 * seconds, volume: 0.06 });
export const rustle = (hertz: number, to: number, seconds: number): void =>
  sound({ hertz, to, seconds, volume: 0.4, wave: 'noise' });

export const bubble = (hertz: number, to: number, delay = 0): void =>
  sound({ hertz, to, seconds: 0.13, volume: 0.2, delay });
export const whirr = (hertz: number, to: number, seconds: number): void =>
  sound({ hertz, to, seconds, volume: 0.08, wave: 'sawtooth' });
