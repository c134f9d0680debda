import { type BlockerHit, type Match, makePosition, type PlacedPiece, type Position, type Step } from '@gemfall/core';
import { PALETTES } from '../art/gems.js';
import { cratePicture, jellyPicture, lockPicture, type Picture, piecePicture } from '../art/pictures.js';
import type { BlastStep } from './blasts.js';
import { accelerate, glide, mix } from './easing.js';
import { ghost, ripple, shards } from './effects.js';
import { between } from './motions.js';
import type { Stage } from './stage.js';

export const POP_MS = 170;
/** Shards for one round, however much it clears. */
const SHARD_BUDGET = 220;
/** How long a blast takes to cross a cell, and the most it takes to reach any. */
const [SPREAD_MS, MAX_SPREAD_MS] = [28, 150];
/** Longer than any round. */
const HIDDEN_MS = 60_000;

const DEBRIS: Record<string, { tints: string[]; picture: (layers: number) => Picture }> = {
  crate: { tints: ['#f0b96b', '#b9772f', '#7d4620'], picture: cratePicture },
  lock: { tints: ['#dfe5f5', '#ffcf40'], picture: lockPicture },
  jelly: { tints: ['#ff8fd4', '#ffe3f5'], picture: jellyPicture },
};

/** How a blocker looks with so many layers. */
export const blockerPicture = (blocker: BlockerHit['blocker'], layers: number): Picture =>
  DEBRIS[blocker].picture(layers);

const shardsEach = (count: number): number => Math.min(8, Math.floor(SHARD_BUDGET / count));

/** Shows how the pieces and blockers of one round break. */
export class Breaking {
  private readonly broken = new Set<number>();

  constructor(
    private readonly stage: Stage,
    private readonly matches: readonly Match[] = [],
  ) {}

  /** Pieces burst as a blast reaches them, ahead of the step that clears them, unless they have yet to fire. */
  blast(step: BlastStep, upcoming: readonly Step[]): void {
    const end = upcoming.findIndex(({ type }) => type === 'clear');
    const clear = upcoming[end];
    if (clear?.type !== 'clear') return;
    const yetToFire = new Set(upcoming.slice(0, end).map((next) => next.type === 'fire' && next.piece.id));
    const swapped = step.type === 'combo' ? step.pieces.map(({ at }) => at) : [];
    const reached = new Set([step.at, ...swapped, ...step.area].map(makePosition));
    for (const { piece, at } of clear.pieces) {
      if (this.broken.has(piece.id) || yetToFire.has(piece.id) || !reached.has(makePosition(at))) continue;
      const distance = Math.hypot(at.row - step.at.row, at.column - step.at.column);
      const delay = Math.min(MAX_SPREAD_MS, SPREAD_MS * distance);
      const start = this.stage.now + delay;
      this.stage.motions.add(piece.id, {
        start,
        ms: HIDDEN_MS,
        pose: (time) => ({ ...at, alpha: Number(time === 0) }),
      });
      this.pop({ piece, at }, shardsEach(clear.pieces.length), delay);
    }
  }

  hit(hits: readonly BlockerHit[]): void {
    for (const { blocker, at, left } of hits) {
      const { tints, picture } = DEBRIS[blocker];
      const alpha = blocker === 'jelly' ? 0.6 : 1;
      this.stage.add(
        ghost(picture(left + 1), 240, (time) => ({ ...at, scale: 1 + 0.35 * time, alpha: alpha * (1 - time) })),
      );
      this.stage.add(shards(at, tints, shardsEach(hits.length)));
    }
  }

  /** Pieces burst where they are, except those of a match that leaves a special: they are drawn into it. */
  clear(pieces: readonly PlacedPiece[], upcoming: readonly Step[]): void {
    const created = upcoming.slice(
      0,
      upcoming.findIndex(({ type }) => type !== 'create'),
    );
    const rewards = created.flatMap((step) => (step.type === 'create' ? step.at : []));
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
          ghost(piecePicture(piece), POP_MS, (time) => ({
            ...between(at, target, glide(time)),
            scale: mix(1.15, 0.6, time),
          })),
        );
    }
  }

  private pop({ piece, at }: PlacedPiece, shardCount: number, delay: number): void {
    const { stage } = this;
    const { light, base } = PALETTES[piece.color ?? 'white'];
    this.broken.add(piece.id);
    stage.add(
      ghost(piecePicture(piece), POP_MS, (time) => ({
        ...at,
        scale: mix(1.18, 0, accelerate(time)),
        turn: 0.5 * time,
      })),
      delay,
    );
    if (shardCount > 5) stage.add(ripple(at, base, 0.62), delay);
    if (shardCount > 0) stage.add(shards(at, [base, light], shardCount), delay + 40);
  }
}
