import { type BlockerHit, type Match, makePosition, type Position, type Step } from '@gemfall/core';
import { PALETTES } from '../art/gems.js';
import { cratePicture, jellyPicture, lockPicture, piecePicture } from '../art/pictures.js';
import { accelerate, glide, mix } from './easing.js';
import { ghost, ripple, shards } from './effects.js';
import { between } from './motions.js';
import type { Stage } from './stage.js';

export const POP_MS = 170;
/** Shards for one step, however much it clears. */
const SHARD_BUDGET = 220;

const DEBRIS = {
  crate: { tints: ['#f0b96b', '#b9772f', '#7d4620'], picture: cratePicture },
  lock: { tints: ['#dfe5f5', '#ffcf40'], picture: lockPicture },
  jelly: { tints: ['#ff8fd4', '#ffe3f5'], picture: jellyPicture },
};

const shardsEach = (count: number): number => Math.min(8, Math.floor(SHARD_BUDGET / count));

export function showHits(stage: Stage, hits: readonly BlockerHit[]): void {
  for (const { blocker, at, left } of hits) {
    const { tints, picture } = DEBRIS[blocker];
    const alpha = blocker === 'jelly' ? 0.6 : 1;
    stage.add(ghost(picture(left + 1), 240, (time) => ({ ...at, scale: 1 + 0.35 * time, alpha: alpha * (1 - time) })));
    stage.add(shards(at, tints, shardsEach(hits.length)));
  }
}

/** Pieces burst where they are, except those of a match that leaves a special: they are drawn into it. */
export function showPops(
  stage: Stage,
  { pieces }: Extract<Step, { type: 'clear' }>,
  matches: readonly Match[],
  rewards: readonly Position[],
): void {
  const gathersAt = new Map<string, Position>();
  for (const { cells } of matches) {
    const names = cells.map(makePosition);
    const reward = rewards.find((at) => names.includes(makePosition(at)));
    if (reward) for (const name of names) gathersAt.set(name, reward);
  }
  const count = shardsEach(pieces.length);
  for (const { piece, at } of pieces) {
    const picture = piecePicture(piece);
    const target = gathersAt.get(makePosition(at));
    if (target) {
      stage.add(
        ghost(picture, POP_MS, (time) => ({ ...between(at, target, glide(time)), scale: mix(1.15, 0.6, time) })),
      );
      continue;
    }
    stage.add(ghost(picture, POP_MS, (time) => ({ ...at, scale: mix(1.18, 0, accelerate(time)), turn: 0.5 * time })));
    if (count === 0) continue;
    const { light, base } = PALETTES[piece.color ?? 'white'];
    if (count > 3) stage.add(ripple(at, light, 0.62));
    stage.add(shards(at, [base, light], count), 40);
  }
}
