import type { ShownFrame } from '@gemfall/board';
import type { PlacedPiece } from '@gemfall/core';
import { playHits, playPut } from './obstacles.js';
import { sound } from './synth.js';
import { chime, rustle } from './tones.js';

const URGENT_COUNTDOWN = 3;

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
  flight: () => sound({ hertz: 240, to: 760, seconds: 0.4, volume: 0.09, wave: 'sawtooth' }),
};

/** A clock's tick, which turns into an alarm as the lowest countdown nears 0. */
function tick(pieces: readonly PlacedPiece[]): void {
  const lowest = Math.min(...pieces.map(({ piece }) => piece.countdown ?? Infinity));
  if (lowest === 0) SOUNDS.burst();
  else if (lowest > URGENT_COUNTDOWN) sound({ hertz: 1400, seconds: 0.03, volume: 0.1, wave: 'triangle' });
  else sound(...[0, 0.14].map((delay) => ({ hertz: 988, seconds: 0.1, volume: 0.07, delay, wave: 'square' as const })));
}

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
      if (!blast) chime([12, 15], 0.05, 0.12);
      else if (ms > 30) SOUNDS[blast]();
      break;
    case 'hit':
      playHits(step.hits, ms);
      break;
    case 'tap':
      SOUNDS.touch();
      break;
    case 'burst':
      if (step.area.length > 0) SOUNDS.burst();
      break;
    case 'put':
      if (step.placed.length > 0) playPut(step.actor, step.action === 'put');
      break;
    case 'launch':
    case 'seek':
      SOUNDS.flight();
      break;
    case 'paint':
      rustle(500, 2400, 0.22);
      break;
    case 'shift':
      sound(
        ...[0, 1, 2, 3].map((cog) => ({
          hertz: 130,
          seconds: 0.06,
          volume: 0.2,
          delay: 0.08 * cog,
          wave: 'triangle' as const,
        })),
      );
      break;
    case 'spread':
      sound({ hertz: 170, to: 70, seconds: 0.35, volume: 0.3, wave: 'triangle' });
      break;
    case 'tick':
      tick(step.pieces);
      break;
    case 'booster':
      if (step.booster.type === 'hit') sound({ hertz: 180, to: 50, seconds: 0.25, volume: 0.55, delay: ms / 1000 });
      else chime([5, 8, 12], 0.05, 0.14);
      break;
    case 'finale':
      chime([5, 7, 8, 10, 12], 0.07, 0.18, 0.6);
      break;
    case 'transform':
    case 'create':
    case 'deliver':
      chime([10, 12, 13, 15], 0.04, 0.1);
      break;
    case 'fall':
    case 'spawn':
      if ((step.type === 'fall' ? step.moves : step.pieces).some(({ via }) => via?.length))
        sound({ hertz: 330, to: 990, seconds: 0.2, volume: 0.06 });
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
