import type { Position } from '@gemfall/core';
import type { Picture } from '../skin/skin.js';
import { clamp, decelerate, mix, overshoot, thereAndBack } from './easing.js';
import type { Pose } from './motions.js';
import { centreOf, UNIT } from './painter.js';
import type { Effect } from './stage.js';

export const TEXT_MS = 950;
const OUTLINE = '#241257';
const fadeAfter = (share: number, time: number): number => clamp((1 - time) / (1 - share));

/** Something that has already left the board, seen on its way out. */
export function ghost(pictures: readonly Picture[], ms: number, pose: (time: number) => Pose, layer = 0): Effect {
  return { ms, layer, draw: (painter, time) => painter.stack(pictures, pose(time)) };
}

export function shards(at: Position, tints: readonly string[], count: number, force = 1): Effect {
  const [x, y] = centreOf(at);
  const pieces = Array.from({ length: count }, (_, index) => ({
    angle: ((index + Math.random()) / count) * 2 * Math.PI,
    reach: mix(50, 120, Math.random()) * force,
    size: mix(7, 15, Math.random()),
    tint: tints[index % tints.length],
  }));
  return {
    ms: 560,
    layer: 1,
    draw({ context }, time) {
      for (const { angle, reach, size, tint } of pieces) {
        const distance = 12 + reach * decelerate(time);
        const [left, top] = [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance + 70 * time * time];
        const radius = size * fadeAfter(0.4, time);
        context.fillStyle = tint;
        context.beginPath();
        for (const corner of [0, 2.4, 3.9]) {
          const turn = angle + corner + time * 7;
          context.lineTo(left + Math.cos(turn) * radius, top + Math.sin(turn) * radius);
        }
        context.fill();
      }
    },
  };
}

/** A ring that spreads to `reach` cells. */
export function ripple(at: Position, tint: string, reach: number, ms = 320): Effect {
  return {
    ms,
    draw({ context }, time) {
      context.beginPath();
      context.arc(...centreOf(at), mix(0.25, reach, decelerate(time)) * UNIT, 0, 2 * Math.PI);
      context.globalCompositeOperation = 'lighter';
      context.fillStyle = context.strokeStyle = tint;
      context.globalAlpha = 0.55 * (1 - time) ** 3;
      context.fill();
      context.globalAlpha = 1 - time;
      context.lineWidth = 20 * reach * (1 - time);
      context.stroke();
    },
  };
}

export function flash(cells: readonly Position[], tint: string, ms = 360): Effect {
  return {
    ms,
    draw({ context }, time) {
      context.globalCompositeOperation = 'lighter';
      context.globalAlpha = 0.4 * (1 - time);
      context.fillStyle = tint;
      for (const { row, column } of cells) context.fillRect(column * UNIT + 3, row * UNIT + 3, UNIT - 6, UNIT - 6);
    },
  };
}

/** Strokes the current path as light: a wide tinted glow around a white core. */
function glow(context: CanvasRenderingContext2D, tint: string, width: number): void {
  context.lineCap = context.lineJoin = 'round';
  for (const [style, share, alpha] of [
    [tint, 1, 0.35],
    [tint, 0.62, 0.8],
    ['#fff', 0.32, 1],
  ] as const) {
    Object.assign(context, { strokeStyle: style, lineWidth: Math.max(0.1, width * share), globalAlpha: alpha });
    context.stroke();
  }
}

/** Shoots from `origin` towards both ends of a line. */
export function beam(origin: Position, ends: readonly Position[], tint: string): Effect {
  const [x, y] = centreOf(origin);
  return {
    ms: 400,
    layer: 1,
    draw({ context }, time) {
      const reach = decelerate(clamp(time * 2.5));
      context.beginPath();
      for (const [endX, endY] of ends.map(centreOf)) {
        context.moveTo(x, y);
        context.lineTo(mix(x, endX, reach), mix(y, endY, reach));
      }
      glow(context, tint, 92 * thereAndBack(time ** 0.6));
    },
  };
}

export function lightning(origin: Position, targets: readonly Position[], tint: string): Effect {
  const [x, y] = centreOf(origin);
  const JOINTS = 6;
  return {
    ms: 480,
    layer: 1,
    draw({ context }, time) {
      const flicker = Math.floor(time * 9);
      const reach = clamp(time * 3);
      context.beginPath();
      for (const [endX, endY] of targets.map(centreOf)) {
        context.moveTo(x, y);
        for (let joint = 1; joint <= JOINTS; joint++) {
          const stray = joint < JOINTS ? 20 * reach : 0;
          const noise = endX * 1.3 + endY * 2.7 + joint * 4.1 + flicker * 9.7;
          const share = (joint / JOINTS) * reach;
          context.lineTo(
            mix(x, endX, share) + stray * Math.sin(noise),
            mix(y, endY, share) + stray * Math.cos(noise * 1.7),
          );
        }
      }
      glow(context, tint, 20 * fadeAfter(0.6, time));
    },
  };
}

/** Fading puffs behind something that flies along `way`. */
export function trail(way: (time: number) => Position, tint: string, ms: number): Effect {
  return {
    ms,
    layer: 1,
    draw({ context }, time) {
      for (let puff = 1; puff <= 8 && puff * 0.05 < time; puff++) {
        context.beginPath();
        context.arc(...centreOf(way(time - puff * 0.05)), 17 - 1.6 * puff, 0, 2 * Math.PI);
        context.fillStyle = puff % 2 ? '#fff' : tint;
        context.globalAlpha = fadeAfter(0.8, time) * (1 - puff / 12);
        context.fill();
      }
    },
  };
}

interface Lettering {
  readonly tint: string;
  /** The height of the letters, in cells. */
  readonly size: number;
  readonly isStill: boolean;
  readonly font: string;
  /** In cells. */
  readonly maxWidth: number;
}

export function floatingText(text: string, at: Position, { tint, size, isStill, font, maxWidth }: Lettering): Effect {
  const [x, y] = centreOf(at);
  return {
    ms: TEXT_MS,
    layer: 2,
    draw({ context }, time) {
      const scale = isStill ? 1 : overshoot(clamp(time * 4));
      context.translate(x, isStill ? y : y - 45 * time);
      context.scale(scale, scale);
      Object.assign(context, {
        font: `700 ${size * UNIT}px ${font}`,
        textAlign: 'center',
        textBaseline: 'middle',
        lineJoin: 'round',
        lineWidth: size * 22,
        strokeStyle: OUTLINE,
        fillStyle: tint,
        globalAlpha: fadeAfter(0.75, time),
      });
      context.strokeText(text, 0, 0, maxWidth * UNIT);
      context.fillText(text, 0, 0, maxWidth * UNIT);
    },
  };
}
