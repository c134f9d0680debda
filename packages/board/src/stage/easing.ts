/** Maps the share of an animation's time that has passed to the share of its way. */
export type Easing = (time: number) => number;

export const linear: Easing = (time) => time;
export const accelerate: Easing = (time) => time * time;
export const decelerate: Easing = (time) => 1 - (1 - time) ** 3;
export const glide: Easing = (time) => (1 - Math.cos(Math.PI * time)) / 2;
export const overshoot: Easing = (time) => 1 + 3.4 * (time - 1) ** 3 + 2.4 * (time - 1) ** 2;
export const thereAndBack: Easing = (time) => Math.sin(Math.PI * time);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
export const clamp = (share: number): number => Math.min(1, Math.max(0, share));
