import { flowOf, type Level, makePosition, type PieceMove, type Step } from '@gemfall/core';
import { pairTint } from '../art/fittings.js';
import { accelerate, clamp, linear, thereAndBack } from '../stage/easing.js';
import { ripple } from '../stage/effects.js';
import type { Stage } from '../stage/stage.js';
import { fallRoute } from './route.js';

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
  /** For each cell, the row at which its chute starts. */
  private readonly rims = new Map<string, number>();
  private readonly portalsLit = new Set<number>();
  private restsAt = 0;

  constructor(
    private readonly stage: Stage,
    private readonly level: Level,
  ) {
    for (const { cells } of flowOf(level).chutes) for (const at of cells) this.rims.set(makePosition(at), cells[0].row);
  }

  /** Returns how long it now is until every piece has landed. */
  add(step: SettleStep): number {
    const { now } = this.stage;
    if (step.type !== 'spawn') for (const move of step.moves) this.send(move, step.type === 'slide', -Infinity, now);
    else
      for (const { piece, from, at, via } of step.pieces)
        this.send({ id: piece.id, from, to: at, via }, false, this.rims.get(makePosition(at)) ?? 0, now);
    return Math.max(0, this.restsAt - now);
  }

  forget(): void {
    this.leftAt.clear();
    this.portalsLit.clear();
    this.restsAt = 0;
  }

  /** A piece is out of sight until it comes down to the row `rim`. */
  private send({ id, from, to, via = [] }: PieceMove, isSlide: boolean, rim: number, now: number): void {
    const { motions } = this.stage;
    const start = Math.max(motions.arrival(id, now), this.leftAt.get(makePosition(to)) ?? now);
    const route = fallRoute(from, to, via);
    const isFlowing = isSlide || (start > now + 20 && route.length === 1);
    const ms = isFlowing ? SLIDE_MS : FALL_MS * Math.sqrt(route.length);
    const easing = isFlowing ? linear : accelerate;
    motions.add(id, {
      start,
      ms,
      pose(time) {
        const at = route.at(easing(time));
        return at.stretch > 0 ? at : { ...at, alpha: clamp((at.row - rim + 0.7) / 0.55) };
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
    for (const portal of via) this.light(makePosition(portal.from), start - now + ms / 3);
    // A new piece waits above its source, which need not be the top of the board.
    if (rim === -Infinity) this.leftAt.set(makePosition(from), start);
    this.restsAt = Math.max(this.restsAt, start + ms);
  }

  private light(start: string, delay: number): void {
    const pair = this.level.portals.findIndex(({ from }) => makePosition(from) === start);
    if (this.portalsLit.has(pair)) return;
    this.portalsLit.add(pair);
    const { from, to } = this.level.portals[pair];
    this.stage.add(ripple({ ...from, row: from.row + 0.5 }, pairTint(pair), 0.6), delay);
    this.stage.add(ripple({ ...to, row: to.row - 0.5 }, pairTint(pair), 0.6), delay);
  }
}
