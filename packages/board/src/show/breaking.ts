import { type Match, makePosition, type PlacedPiece, type Position, type Step } from '@gemfall/core';
import { accelerate, glide, mix } from '../stage/easing.js';
import { ghost, ripple, shards } from '../stage/effects.js';
import { between } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';

export const POP_MS = 170;
/** Shards for one round, however much it clears. */
const SHARD_BUDGET = 220;
/** How long a blast takes to cross a cell, and the most it takes to reach any. */
const [SPREAD_MS, MAX_SPREAD_MS] = [28, 150];
/** Longer than any round. */
const ROUND_MS = 60_000;

export const shardsEach = (count: number): number => Math.min(8, Math.floor(SHARD_BUDGET / count));

/** Shows how the pieces of one round break. */
export class Breaking {
  private readonly broken = new Set<number>();

  constructor(
    private readonly stage: Stage,
    private readonly matches: readonly Match[] = [],
  ) {}

  /**
   * Pieces burst as a blast from `origin` reaches them, ahead of the step that clears them. Those that have yet to
   * fire stay, and those that have yet to fly hover.
   */
  blast(origin: Position, area: readonly Position[], upcoming: readonly Step[], wait = 0): void {
    const { stage } = this;
    const end = upcoming.findIndex(({ type }) => type === 'clear');
    const clear = upcoming[end];
    if (clear?.type !== 'clear') return;
    const yetTo = (type: 'fire' | 'seek'): Set<number> =>
      new Set(upcoming.slice(0, end).flatMap((next) => (next.type === type ? next.piece.id : [])));
    const [yetToFire, yetToFly] = [yetTo('fire'), yetTo('seek')];
    const reached = new Set([origin, ...area].map(makePosition));
    for (const { piece, at } of clear.pieces) {
      if (this.broken.has(piece.id) || yetToFire.has(piece.id) || !reached.has(makePosition(at))) continue;
      if (yetToFly.has(piece.id)) {
        const pose = (time: number) => ({ ...at, scale: mix(1, 1.3, Math.min(1, time * 400)), turn: time * 1100 });
        stage.motions.replace(piece.id, { start: stage.now, ms: ROUND_MS, pose });
        continue;
      }
      const distance = Math.hypot(at.row - origin.row, at.column - origin.column);
      const delay = wait + Math.min(MAX_SPREAD_MS, SPREAD_MS * distance);
      this.hide({ piece, at }, delay);
      this.pop({ piece, at }, shardsEach(clear.pieces.length), delay);
    }
  }

  /** Takes a piece out of sight for the rest of the round. */
  hide({ piece, at }: PlacedPiece, delay = 0): void {
    const { stage } = this;
    this.broken.add(piece.id);
    stage.motions.replace(piece.id, {
      start: stage.now + delay,
      ms: ROUND_MS,
      pose: (time) => ({ ...at, alpha: Number(time === 0) }),
    });
  }

  /** Pieces burst where they are, except those of a match that leaves a special: they are drawn into it. */
  clear(pieces: readonly PlacedPiece[], upcoming: readonly Step[]): void {
    const created = upcoming.slice(
      0,
      upcoming.findIndex(({ type }) => type !== 'create'),
    );
    const rewards = created.flatMap((step) => (step.type === 'create' && step.piece.kind !== 'litBomb' ? step.at : []));
    const gathersAt = new Map<string, Position>();
    for (const { cells } of this.matches) {
      const names = cells.map(makePosition);
      const reward = rewards.find((at) => names.includes(makePosition(at)));
      if (reward) for (const name of names) gathersAt.set(name, reward);
    }
    for (const { piece, at } of pieces) {
      if (this.broken.has(piece.id)) continue;
      const target = gathersAt.get(makePosition(at));
      if (!target) this.pop({ piece, at }, shardsEach(pieces.length), 0);
      else
        this.stage.add(
          ghost(this.stage.art.piece(piece), POP_MS, (time) => ({
            ...between(at, target, glide(time)),
            scale: mix(1.15, 0.6, time),
          })),
        );
    }
  }

  private pop({ piece, at }: PlacedPiece, shardCount: number, delay: number): void {
    const { stage } = this;
    const tints = stage.art.sparks(piece.color);
    this.broken.add(piece.id);
    stage.add(
      ghost(stage.art.piece(piece), POP_MS, (time) => ({
        ...at,
        scale: mix(1.18, 0, accelerate(time)),
        turn: 0.5 * time,
      })),
      delay,
    );
    if (shardCount > 5) stage.add(ripple(at, tints[0], 0.62), delay);
    if (shardCount > 0) stage.add(shards(at, tints, shardCount), delay + 40);
  }
}
