import { applyStep, type Board, type Frame, type Level, type PieceMove, type Step } from '@gemfall/core';
import { PALETTES } from '../art/gems.js';
import type { Picture, Skin } from '../skin/skin.js';
import { accelerate, clamp, decelerate, glide, mix, thereAndBack } from '../stage/easing.js';
import { flash, ghost, ripple } from '../stage/effects.js';
import { between, type Motion, travel } from '../stage/motions.js';
import type { Stage } from '../stage/stage.js';
import { showBlast } from './blasts.js';
import { Breaking, POP_MS } from './breaking.js';
import { Captions, middleOf } from './captions.js';
import { FLIGHT_MS, flightLooks, placedLook, showBurst, showFlight, showPut } from './flights.js';
import { Flourishes } from './flourishes.js';
import { showHits } from './hits.js';
import * as mechanics from './mechanics.js';
import { isSettling, Settling } from './settling.js';

const SWAP_MS = 180;
const SHUFFLE_MS = 700;

/** With reduced motion nothing travels: the board changes in a few still pictures. */
const STILL_MS: Partial<Record<Step['type'], number>> = {
  swap: 90,
  clear: 90,
  deliver: 90,
  transform: 200,
  shift: 200,
  spread: 200,
  put: 200,
  shuffle: 300,
  slide: 1,
};

/** Decides what each step looks like and how long it takes. */
export class Choreographer {
  readonly flourishes: Flourishes;
  private readonly captions: Captions;
  private readonly settling: Settling;
  private breaking: Breaking;
  private blasts = 0;
  /** The board after the last step that was prepared. */
  private ahead: Board;
  /** What has fired and been hit in the round on show. */
  private round: Step[] = [];
  /** How long it is until what the latest actions have put lands. */
  private landing = 0;

  constructor(
    private readonly stage: Stage,
    private readonly level: Level,
    skin: Skin,
    private readonly isStill: () => boolean,
  ) {
    this.flourishes = new Flourishes(stage, isStill);
    this.captions = new Captions(stage, skin, isStill);
    this.settling = new Settling(stage, level);
    this.breaking = new Breaking(stage);
    this.ahead = stage.board;
  }

  /** Loads the pictures that a step will bring, so that none is missing from its first frame. */
  prepare(step: Step): void {
    this.ahead = applyStep(this.ahead, step);
    this.stage.preload(this.picturesOf(step));
    if (step.type === 'hit' || step.type === 'put' || step.type === 'spread') this.stage.prepare(this.ahead);
    if (step.type === 'end' && step.state.patience) this.stage.prepare(this.ahead, step.state.patience);
  }

  /** Starts a step's animation and returns the milliseconds until the next may start. `upcoming` is what waits behind it. */
  show(frame: Frame, upcoming: readonly Step[]): number {
    const { step } = frame;
    const { stage } = this;
    const before = stage.board;
    stage.show(frame);
    if (step.type === 'fire' || step.type === 'hit') this.round.push(step);
    else if (step.type === 'clear' || 'state' in step) this.round = [];
    if (step.type === 'reset') stage.stopEverything();
    // Motion may have been turned off in the middle of a move.
    if (this.isStill()) stage.motions.clear();
    if (!isSettling(step)) this.settling.forget();
    this.captions.show(step);
    if (!this.isStill()) return this.animate(step, before, upcoming) / stage.speed;
    if ('area' in step) stage.add(flash(step.area, '#fff', 500));
    return (STILL_MS[step.type] ?? 0) / stage.speed;
  }

  private picturesOf(step: Step): Picture[] {
    const { art } = this.stage;
    switch (step.type) {
      case 'create':
        return art.piece(step.piece);
      case 'spawn':
      case 'transform':
      case 'tick':
        return step.pieces.flatMap(({ piece }) => art.piece(piece));
      case 'seek':
      case 'launch':
        return flightLooks(this.stage, step).flat();
      case 'put':
        return step.placed.flatMap((placed) => placedLook(art, placed));
      default:
        return [];
    }
  }

  private animate(step: Step, before: Board, upcoming: readonly Step[]): number {
    const { stage } = this;
    switch (step.type) {
      case 'swap':
        stage.motions.stopIdling();
        return this.moveAll(step.moves, SWAP_MS, ({ from, to }, index) => (time) => ({
          ...between(from, to, glide(time)),
          scale: 1 + (index === 0 ? 0.2 : -0.14) * thereAndBack(time),
        }));
      case 'tap':
        stage.motions.stopIdling();
        this.flourishes.idle(step.at, 400, (time) => ({ ...step.at, scale: 1 + 0.4 * decelerate(clamp(time * 3)) }));
        return 130;
      case 'booster':
        return mechanics.showBooster(stage, step);
      case 'match':
        this.breaking = new Breaking(stage, step.matches);
        for (const at of step.matches.flatMap(({ cells }) => cells))
          this.flourishes.idle(at, 1500, (time) => ({ ...at, scale: 1 + 0.18 * decelerate(clamp(time * 18)) }));
        return 80;
      case 'combo':
      case 'fire': {
        const swapped = step.type === 'combo' ? step.pieces.map(({ at }) => at) : [];
        showBlast(stage, step);
        this.breaking.blast(step.at, [...swapped, ...step.area], upcoming);
        const isChained = upcoming[0]?.type === 'fire' && step.type === 'fire';
        return isChained ? Math.max(8, 130 * 0.85 ** this.blasts++) : step.type === 'combo' ? 320 : 190;
      }
      case 'burst':
        this.breaking.blast(step.at, step.area, upcoming);
        return showBurst(stage, step) ? (upcoming[0]?.type === 'burst' ? 60 : 260) : 0;
      case 'seek':
      case 'launch':
        showFlight(stage, step);
        if (step.type === 'seek') this.breaking.hide(step);
        this.breaking.blast(step.to, step.area, upcoming, FLIGHT_MS);
        return upcoming[0]?.type === 'seek' || upcoming[0]?.type === 'launch'
          ? 90
          : FLIGHT_MS + (step.carries ? 160 : 20);
      case 'hit':
        return showHits(stage, step.hits, before, [
          ...this.round,
          ...upcoming.filter(({ type }) => type === 'clear').slice(0, 1),
        ]);
      case 'put': {
        // Actions that follow each other play at once.
        const landing = showPut(stage, step, before, this.landing);
        this.landing = upcoming[0]?.type === 'put' ? landing : 0;
        return upcoming[0]?.type === 'put' ? 0 : landing + 200;
      }
      case 'paint':
        return mechanics.showPaint(stage, step);
      case 'clear':
        this.breaking.clear(step.pieces, upcoming);
        this.breaking = new Breaking(stage);
        stage.motions.clearPieces();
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
          stage.add(ghost(stage.art.piece(piece), 300, (time) => ({ ...exit(time), alpha: 1 - accelerate(time) })));
          stage.add(ripple(at, PALETTES.green.light, 1));
        }
        return 260;
      case 'transform':
        return mechanics.showTransform(stage, step, before);
      case 'shift':
        return mechanics.showShift(stage, step, this.level);
      case 'spread':
        return mechanics.showSpread(stage, step, before);
      case 'tick':
        return mechanics.showTick(stage, step);
      case 'finale':
        return 700;
      case 'shuffle':
        return this.moveAll(step.moves, SHUFFLE_MS, ({ from, to }) => (time) => ({
          ...between(between(from, to, glide(time)), middleOf(stage), 0.45 * thereAndBack(time)),
          turn: 2 * Math.PI * glide(time),
        }));
      case 'end':
      case 'reset':
        this.breaking = new Breaking(stage);
        this.landing = 0;
        return 0;
      default:
        return 0;
    }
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
}
