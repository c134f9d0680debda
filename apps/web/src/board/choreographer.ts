import type { Frame, PieceMove, Position, Step, Swap } from '@gemfall/core';
import { isMotionReduced } from '../app/settings.js';
import { PALETTES } from '../art/gems.js';
import { piecePicture } from '../art/pictures.js';
import { showBlast } from './blasts.js';
import { Breaking, blockerPicture, POP_MS } from './breaking.js';
import { accelerate, clamp, decelerate, glide, mix, overshoot, thereAndBack } from './easing.js';
import { flash, floatingText, ghost, ripple } from './effects.js';
import { between, type Motion, travel } from './motions.js';
import { isSettling, Settling } from './settling.js';
import type { Stage } from './stage.js';

const SWAP_MS = 180;
const SHUFFLE_MS = 700;
const CHEERS = ['Nice!', 'Brilliant!', 'Dazzling!', 'Flawless!'];

/** With reduced motion nothing travels: the board changes in a few still pictures. */
const STILL_MS: Partial<Record<Step['type'], number>> = { swap: 90, clear: 90, deliver: 90, shuffle: 300, slide: 1 };

/** Decides what each step looks like and how long it takes. */
export class Choreographer {
  private readonly settling: Settling;
  private breaking: Breaking;
  private blasts = 0;

  constructor(private readonly stage: Stage) {
    this.settling = new Settling(stage);
    this.breaking = new Breaking(stage);
  }

  /** Loads the pictures that a step will bring, so that none is missing from its first frame. */
  prepare(step: Step): void {
    const arrivals = step.type === 'create' ? [step] : step.type === 'spawn' ? step.pieces : [];
    for (const { piece } of arrivals) this.stage.preload(piecePicture(piece));
    if (step.type === 'hit')
      for (const { blocker, left } of step.hits) if (left > 0) this.stage.preload(blockerPicture(blocker, left));
  }

  /** Starts a step's animation and returns the milliseconds until the next may start. `upcoming` is what waits behind it. */
  show({ step, board }: Frame, upcoming: readonly Step[]): number {
    const { stage } = this;
    stage.board = board;
    stage.wake();
    if (step.type === 'reset') stage.stopEverything();
    // Motion may have been turned off in the middle of a move.
    if (isMotionReduced()) stage.motions.clear();
    if (!isSettling(step)) this.settling.forget();
    this.caption(step);
    if (!isMotionReduced()) return this.animate(step, upcoming) / stage.speed;
    if (step.type === 'fire' || step.type === 'combo') stage.add(flash(step.area, '#fff', 500));
    return (STILL_MS[step.type] ?? 0) / stage.speed;
  }

  /** The pieces start to change places, and spring back. */
  refuse(swap: Swap): void {
    if (isMotionReduced()) this.stage.add(flash([swap.from, swap.to], PALETTES.red.base, 600));
    else this.lean(swap, 340, (time) => 0.62 * thereAndBack(time));
  }

  /** The pieces of a suggested move tug towards each other. */
  nudge(swap: Swap): void {
    if (!isMotionReduced()) this.lean(swap, 1500, (time) => 0.14 * Math.sin(3 * Math.PI * time) ** 2);
  }

  /** A piece that has been touched wobbles. */
  greet(at: Position): void {
    if (!isMotionReduced())
      this.idle(at, 380, (time) => ({ ...at, squash: 0.16 * Math.sin(3 * Math.PI * time) * (1 - time) }));
  }

  /** The opening board pops in along its diagonals. */
  enter(): void {
    if (isMotionReduced()) return;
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

  private animate(step: Step, upcoming: readonly Step[]): number {
    const { stage } = this;
    switch (step.type) {
      case 'swap':
        stage.motions.stopIdling();
        this.breaking = new Breaking(stage);
        return this.moveAll(step.moves, SWAP_MS, ({ from, to }, index) => (time) => ({
          ...between(from, to, glide(time)),
          scale: 1 + (index === 0 ? 0.2 : -0.14) * thereAndBack(time),
        }));
      case 'match':
        this.breaking = new Breaking(stage, step.matches);
        for (const at of step.matches.flatMap(({ cells }) => cells))
          this.idle(at, 1500, (time) => ({ ...at, scale: 1 + 0.18 * decelerate(clamp(time * 18)) }));
        return 80;
      case 'combo':
      case 'fire': {
        showBlast(stage, step);
        this.breaking.blast(step, upcoming);
        const isChained = upcoming[0]?.type === 'fire' && step.type === 'fire';
        return isChained ? Math.max(8, 130 * 0.85 ** this.blasts++) : step.type === 'combo' ? 320 : 190;
      }
      case 'hit':
        this.breaking.hit(step.hits);
        return 0;
      case 'clear':
        this.breaking.clear(step.pieces, upcoming);
        stage.motions.clear();
        this.blasts = 0;
        return POP_MS - 30;
      case 'create':
        stage.add(ripple(step.at, '#fff', 1.1));
        stage.motions.add(step.piece.id, {
          start: stage.now,
          ms: 200,
          pose: (time) => ({ ...step.at, scale: mix(0.6, 1, time) + 0.6 * thereAndBack(time) }),
        });
        return upcoming[0]?.type === 'create' ? 0 : 200;
      case 'fall':
      case 'spawn':
      case 'slide': {
        const untilRest = this.settling.add(step);
        // A slide always waits a moment, so that hundreds of them do not run as one long task.
        return isSettling(upcoming[0]) ? Number(step.type === 'slide') : untilRest + 50;
      }
      case 'deliver':
        for (const { piece, at } of step.pieces) {
          const exit = travel(at, { ...at, row: at.row + 0.7 }, accelerate);
          stage.add(ghost(piecePicture(piece), 300, (time) => ({ ...exit(time), alpha: 1 - accelerate(time) })));
          stage.add(ripple(at, PALETTES.green.light, 1));
        }
        return 260;
      case 'shuffle':
        return this.moveAll(step.moves, SHUFFLE_MS, ({ from, to }) => (time) => ({
          ...between(between(from, to, glide(time)), this.middle, 0.45 * thereAndBack(time)),
          turn: 2 * Math.PI * glide(time),
        }));
      default:
        return 0;
    }
  }

  private caption(step: Step): void {
    if (step.type === 'shuffle') this.headline('Shuffle!');
    if (step.type === 'combo') this.headline('Combo!');
    if (step.type === 'end' && step.turn.rounds >= 3)
      this.headline(CHEERS[Math.min(step.turn.rounds - 3, CHEERS.length - 1)]);
    if (step.type !== 'clear' || step.points === 0 || step.pieces.length === 0) return;
    const centre = step.pieces.reduce((mean, { at }, index) => between(mean, at, 1 / (index + 1)), step.pieces[0].at);
    const tint = PALETTES[step.pieces[0].piece.color ?? 'white'].light;
    const size = Math.min(0.8, 0.46 + step.points / 2000);
    this.stage.add(floatingText(`+${step.points}`, centre, { tint, size, isStill: isMotionReduced() }));
  }

  private headline(text: string): void {
    const size = this.stage.board[0].length / 7.5;
    this.stage.add(floatingText(text, this.middle, { tint: '#ffe27a', size, isStill: isMotionReduced() }));
  }

  private get middle(): Position {
    return { row: (this.stage.board.length - 1) / 2, column: (this.stage.board[0].length - 1) / 2 };
  }

  private moveAll(
    moves: readonly PieceMove[],
    ms: number,
    poser: (move: PieceMove, index: number) => Motion['pose'],
  ): number {
    const start = this.stage.now;
    for (const [index, move] of moves.entries())
      this.stage.motions.add(move.id, { start, ms, pose: poser(move, index) });
    return ms;
  }

  private lean({ from, to }: Swap, ms: number, share: (time: number) => number): void {
    this.stage.motions.stopIdling();
    this.idle(from, ms, (time) => ({ ...between(from, to, share(time)), scale: 1 + 0.2 * share(time) }));
    this.idle(to, ms, travel(to, from, share));
  }

  private idle({ row, column }: Position, ms: number, pose: Motion['pose']): void {
    const { stage } = this;
    const cell = stage.board[row]?.[column];
    if (!cell?.piece || cell.locked) return;
    stage.motions.add(cell.piece.id, { start: stage.now, ms, pose, isIdle: true });
    stage.wake();
  }
}
