import type { Position } from '@gemfall/core';
import type { Picture } from '../skin/skin.js';
import { clamp, type Easing, mix } from './easing.js';

/** How something is drawn. Rows and columns may be fractions. */
export interface Pose extends Position {
  readonly scale?: number;
  /** Above 0 it is flattened against the bottom of its cell. */
  readonly squash?: number;
  readonly turn?: number;
  readonly alpha?: number;
  /** In cells, where that is more than one. */
  readonly width?: number;
  readonly height?: number;
  /** Drawn in place of its own. */
  readonly pictures?: readonly Picture[];
}

export interface Motion {
  readonly start: number;
  readonly ms: number;
  readonly pose: (time: number) => Pose;
  /** A flourish, which the next motion may cut short. */
  readonly isIdle?: boolean;
}

export function between(from: Position, to: Position, share: number): Position {
  return { row: mix(from.row, to.row, share), column: mix(from.column, to.column, share) };
}

export function travel(from: Position, to: Position, easing: Easing): Motion['pose'] {
  return (time) => between(from, to, easing(time));
}

/** The id under which a cell's fixed blocker and cover move. No piece has it. */
export const cellId = ({ row, column }: Position): number => -1 - row * 100 - column;

export const groupId = (index: number): number => -10_000 - index;

export const edgeId = (from: Position, to: Position): number => -20_000 + cellId(from) + cellId(to);

/** What each piece is doing on the way to its cell. Motions only ever decorate: once they end, the board alone is drawn. */
export class Motions {
  private readonly queues = new Map<number, Motion[]>();

  get isEmpty(): boolean {
    return this.queues.size === 0;
  }

  add(id: number, motion: Motion): void {
    const earlier = this.queues.get(id) ?? [];
    this.queues.set(id, [
      ...earlier.filter(({ isIdle, start }) => !isIdle || (motion.isIdle && start < motion.start)),
      motion,
    ]);
  }

  replace(id: number, motion: Motion): void {
    this.queues.set(id, [motion]);
  }

  /** When a piece is next free to move. */
  arrival(id: number, now: number): number {
    const last = this.queues.get(id)?.findLast(({ isIdle }) => !isIdle);
    return last ? Math.max(now, last.start + last.ms) : now;
  }

  poseOf(id: number, now: number): Pose | undefined {
    const motion = this.queues.get(id)?.find(({ start, ms }) => now < start + ms);
    return motion?.pose(clamp((now - motion.start) / motion.ms));
  }

  dropFinished(now: number): void {
    for (const [id, queue] of this.queues)
      if (queue.every(({ start, ms }) => start + ms <= now)) this.queues.delete(id);
  }

  stopIdling(): void {
    for (const [id, queue] of this.queues) if (queue.every(({ isIdle }) => isIdle)) this.queues.delete(id);
  }

  /** What stays in its place goes on moving. */
  clearPieces(): void {
    for (const id of this.queues.keys()) if (id >= 0) this.queues.delete(id);
  }

  clear(): void {
    this.queues.clear();
  }
}
