import type { Position } from '@gemfall/core';
import type { Picture } from '../skin/skin.js';
import type { Pose } from './motions.js';
import type { Prop, Scene } from './scene.js';
import type { Sprites } from './sprites.js';

/** Drawing units to a cell. */
export const UNIT = 100;

export const centreOf = ({ row, column }: Position): [x: number, y: number] => [
  (column + 0.5) * UNIT,
  (row + 0.5) * UNIT,
];

export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly sprites: Sprites,
  ) {}

  stack(pictures: readonly Picture[], pose: Pose): void {
    const { scale = 1, squash = 0, turn = 0, alpha = 1, width = 1, height = 1 } = pose;
    if (alpha <= 0 || pictures.length === 0) return;
    const { context } = this;
    const [x, y] = centreOf(pose);
    context.save();
    context.globalAlpha = alpha;
    context.translate(x, y + squash * UNIT * 0.4);
    context.rotate(turn);
    context.scale(scale * (1 + squash), scale * (1 - squash));
    for (const picture of pose.pictures ?? pictures) {
      const bitmap = this.sprites.bitmap(picture, width, height);
      if (bitmap) context.drawImage(bitmap, (-width * UNIT) / 2, (-height * UNIT) / 2, width * UNIT, height * UNIT);
    }
    context.restore();
  }

  /** Among the pieces, the enlarged ones are in front. */
  scene({ ground, pieces, over }: Scene, poseOf: (id: number) => Pose | undefined): void {
    const posed = (prop: Prop): [Prop, Pose] => [prop, prop.ids?.map(poseOf).find(Boolean) ?? prop];
    const moving = pieces.map(posed).sort(([, a], [, b]) => (a.scale ?? 1) - (b.scale ?? 1));
    for (const [{ pictures }, pose] of [...ground.map(posed), ...moving, ...over.map(posed)])
      this.stack(pictures, pose);
  }
}
