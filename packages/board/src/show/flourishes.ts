import type { Position, Swap } from '@gemfall/core';
import { PALETTES } from '../art/gems.js';
import { clamp, overshoot, thereAndBack } from '../stage/easing.js';
import { flash } from '../stage/effects.js';
import { between, type Motion, travel } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';

const isTap = ({ from, to }: Swap): boolean => from.row === to.row && from.column === to.column;

/** Small motions that answer the player and change nothing. */
export class Flourishes {
  constructor(
    private readonly stage: Stage,
    private readonly isStill: () => boolean,
  ) {}

  /** The pieces start to change places, and spring back. Where they cannot, their cells flash. */
  refuse(swap: Swap): void {
    if (this.isStill() || isTap(swap)) this.stage.add(flash([swap.from, swap.to], PALETTES.red.base, 600));
    else this.lean(swap, 340, (time) => 0.62 * thereAndBack(time));
  }

  /** The pieces of a suggested move tug towards each other; one to be tapped throbs. */
  nudge(swap: Swap): void {
    const reach = isTap(swap) ? 1 : 0.14;
    if (!this.isStill()) this.lean(swap, 1500, (time) => reach * Math.sin(3 * Math.PI * time) ** 2);
  }

  /** A piece that has been touched wobbles. */
  greet(at: Position): void {
    if (!this.isStill())
      this.idle(at, 380, (time) => ({ ...at, squash: 0.16 * Math.sin(3 * Math.PI * time) * (1 - time) }));
  }

  /** The opening board pops in along its diagonals. */
  enter(): void {
    if (this.isStill()) return;
    const { board } = this.stage;
    const span = board.length + board[0].length;
    for (const [row, cells] of board.entries())
      for (const column of cells.keys())
        this.idle({ row, column }, 750, (time) => ({
          row,
          column,
          scale: overshoot(clamp(2.2 * time - (1.2 * (row + column)) / span)),
        }));
  }

  idle({ row, column }: Position, ms: number, pose: Motion['pose']): void {
    const { stage } = this;
    const cell = stage.board[row]?.[column];
    if (!cell?.piece || cell.cover) return;
    stage.motions.add(cell.piece.id, { start: stage.now, ms, pose, isIdle: true });
    stage.wake();
  }

  private lean({ from, to }: Swap, ms: number, share: (time: number) => number): void {
    this.stage.motions.stopIdling();
    if (!isTap({ from, to })) this.idle(to, ms, travel(to, from, share));
    this.idle(from, ms, (time) => ({ ...between(from, to, share(time)), scale: 1 + 0.2 * share(time) }));
  }
}
