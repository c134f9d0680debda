import type { Board, Position } from '@gemfall/core';
import {
  coverPictures,
  cratePicture,
  jellyPicture,
  type Picture,
  piecePicture,
  stonePicture,
} from '../art/pictures.js';
import type { Pose } from './motions.js';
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

  picture(picture: Picture, pose: Pose): void {
    const { scale = 1, squash = 0, turn = 0, alpha = 1 } = pose;
    const bitmap = this.sprites.bitmap(picture);
    if (!bitmap || alpha <= 0) return;
    const { context } = this;
    const [x, y] = centreOf(pose);
    context.save();
    context.globalAlpha = alpha;
    context.translate(x, y + squash * UNIT * 0.4);
    context.rotate(turn);
    context.scale(scale * (1 + squash), scale * (1 - squash));
    context.drawImage(bitmap, -UNIT / 2, -UNIT / 2, UNIT, UNIT);
    context.restore();
  }

  /** Jelly, then pieces with the enlarged ones in front, then whatever pieces pass behind. */
  board(board: Board, poseOf: (id: number) => Pose | undefined): void {
    const under: [Picture, Pose][] = [];
    const pieces: [Picture, Pose][] = [];
    const over: [Picture, Pose][] = [];
    for (const [row, cells] of board.entries()) {
      for (const [column, cell] of cells.entries()) {
        if (!cell) continue;
        const at = { row, column };
        if (cell.jelly > 0) under.push([jellyPicture(cell.jelly), at]);
        if (cell.piece) pieces.push([piecePicture(cell.piece), poseOf(cell.piece.id) ?? at]);
        if (cell.stone) over.push([stonePicture(), at]);
        if (cell.crate > 0) over.push([cratePicture(cell.crate), at]);
        for (const cover of coverPictures(cell.locked, cell.jelly)) over.push([cover, at]);
      }
    }
    pieces.sort(([, a], [, b]) => (a.scale ?? 1) - (b.scale ?? 1));
    for (const [picture, pose] of [...under, ...pieces, ...over]) this.picture(picture, pose);
  }
}
