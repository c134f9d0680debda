import type { Board, Position } from '@gemfall/core';
import type { Art } from '../skin/art.js';
import type { Picture } from '../skin/skin.js';
import type { Fitting } from '../view/fittings.js';
import { cellId, type Pose } from './motions.js';
import type { Sprites } from './sprites.js';

/** Drawing units to a cell. */
export const UNIT = 100;

export const centreOf = ({ row, column }: Position): [x: number, y: number] => [
  (column + 0.5) * UNIT,
  (row + 0.5) * UNIT,
];

type Layer = [readonly Picture[], Pose][];

export class Painter {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly sprites: Sprites,
    private readonly art: Art,
  ) {}

  stack(pictures: readonly Picture[], pose: Pose): void {
    const { scale = 1, squash = 0, turn = 0, alpha = 1 } = pose;
    if (alpha <= 0 || pictures.length === 0) return;
    const { context } = this;
    const [x, y] = centreOf(pose);
    context.save();
    context.globalAlpha = alpha;
    context.translate(x, y + squash * UNIT * 0.4);
    context.rotate(turn);
    context.scale(scale * (1 + squash), scale * (1 - squash));
    for (const picture of pose.pictures ?? pictures) {
      const bitmap = this.sprites.bitmap(picture);
      if (bitmap) context.drawImage(bitmap, -UNIT / 2, -UNIT / 2, UNIT, UNIT);
    }
    context.restore();
  }

  /** The ground, then pieces with the enlarged ones in front, then whatever pieces pass behind. */
  board(board: Board, fittings: readonly Fitting[], poseOf: (id: number) => Pose | undefined): void {
    const { art } = this;
    const [floor, ground, pieces, over]: Layer[] = [[], [], [], []];
    const tile = art.part('floor');
    for (const [row, cells] of board.entries()) {
      for (const [column, cell] of cells.entries()) {
        if (!cell) continue;
        const at = { row, column };
        const pose = poseOf(cellId(at)) ?? at;
        floor.push([tile, at]);
        if (cell.painted) ground.push([art.part('paint'), at]);
        if (cell.piece) pieces.push([art.piece(cell.piece), poseOf(cell.piece.id) ?? pose]);
        for (const blocker of [cell.blocker, cell.cover]) if (blocker) over.push([art.blocker(blocker), pose]);
        if (cell.jelly === 0) continue;
        ground.push([art.blocker({ name: 'jelly', layers: cell.jelly }).slice(0, 1), at]);
        over.push([art.overJelly(cell.jelly, Boolean(cell.blocker ?? cell.cover ?? cell.piece?.blocker)), at]);
      }
    }
    for (const fitting of fittings) (fitting.isUnder ? floor : over).push([fitting.pictures, fitting]);
    pieces.sort(([, a], [, b]) => (a.scale ?? 1) - (b.scale ?? 1));
    for (const [pictures, pose] of [...floor, ...ground, ...pieces, ...over]) this.stack(pictures, pose);
  }
}
