import { makePosition, type Position, type Step } from '@gemfall/core';
import { accelerate, clamp, linear, thereAndBack } from './easing.js';
import { between } from './motions.js';
import type { Stage } from './stage.js';

export type SettleStep = Extract<Step, { type: 'fall' | 'spawn' | 'slide' }>;

export const isSettling = (step: Step | undefined): step is SettleStep =>
  step?.type === 'fall' || step?.type === 'spawn' || step?.type === 'slide';

/** The time to fall one cell from rest. Under steady gravity, n cells take √n times as long. */
const FALL_MS = 150;
const SLIDE_MS = 75;
const BOUNCE_MS = 220;

/**
 * Turns a run of falls, spawns and slides into one flow. Each piece sets off as soon as it has finished its last
 * leg and the cell ahead has been left, so columns and refills overlap instead of waiting for each other.
 */
export class Settling {
  private readonly leftAt = new Map<string, number>();
  private restsAt = 0;

  constructor(private readonly stage: Stage) {}

  /** Returns how long it now is until every piece has landed. */
  add(step: SettleStep): number {
    const { now, board } = this.stage;
    const legs =
      step.type === 'spawn' ? step.pieces.map(({ piece, from, at }) => ({ id: piece.id, from, to: at })) : step.moves;
    for (const { id, from, to } of legs) {
      const rim = step.type === 'spawn' ? board.findIndex((cells) => cells[to.column]) : -Infinity;
      this.send(id, from, to, rim, now);
    }
    return Math.max(0, this.restsAt - now);
  }

  /** A piece is out of sight until it comes down to the row `rim`. */
  private send(id: number, from: Position, to: Position, rim: number, now: number): void {
    const { motions } = this.stage;
    const start = Math.max(motions.arrival(id, now), this.leftAt.get(makePosition(to)) ?? now);
    const drop = to.row - from.row;
    const isFlowing = from.column !== to.column || (start > now + 20 && drop === 1);
    const ms = isFlowing ? SLIDE_MS : FALL_MS * Math.sqrt(drop);
    const easing = isFlowing ? linear : accelerate;
    motions.add(id, {
      start,
      ms,
      pose(time) {
        const at = between(from, to, easing(time));
        return { ...at, alpha: clamp((at.row - rim + 0.7) / 0.55) };
      },
    });
    motions.add(id, {
      start: start + ms,
      ms: BOUNCE_MS,
      isIdle: true,
      pose: (time) => ({
        row: to.row - 0.07 * thereAndBack(clamp(time * 1.6 - 0.6)),
        column: to.column,
        squash: 0.13 * thereAndBack(clamp(time * 2.4)),
      }),
    });
    this.leftAt.set(makePosition(from), start);
    this.restsAt = Math.max(this.restsAt, start + ms);
  }

  forget(): void {
    this.leftAt.clear();
    this.restsAt = 0;
  }
}
