import type { Board, GameState, Level } from '@gemfall/core';
import type { Picture } from '../skin/skin.js';
import type { SkinArt } from '../skin/skin-art.js';
import { Motions, type Pose } from './motions.js';
import { Painter, UNIT } from './painter.js';
import { type Patience, type Scene, Scenery } from './scene.js';
import { Sprites } from './sprites.js';

/** Something drawn over the board for a while. */
export interface Effect {
  readonly ms: number;
  readonly draw: (painter: Painter, time: number) => void;
  /** Higher layers are drawn later. */
  readonly layer?: number;
}

const MAX_CANVAS_SIDE = 1800;
const JOLT_MS = 380;
const QUAKE_MS = 320;
/** How many cells the canvas reaches past the board. Spawners stand above it. */
const MARGIN = { top: 1, other: 0.5 };

/** The canvas under the board's grid: it draws the board on display, and runs frames only while something moves. */
export class Stage {
  readonly motions = new Motions();
  private readonly sprites = new Sprites(() => this.wake());
  private effects: (Effect & { start: number })[] = [];
  private painter: Painter | undefined;
  private observer: ResizeObserver | undefined;
  private frame = 0;
  private clock = { real: 0, shown: 0, speed: 1 };
  private quake = { start: -QUAKE_MS, strength: 0 };
  private readonly scenery: Scenery;
  private position: Pick<GameState, 'board' | 'patience'>;
  private scene: Scene | undefined;
  private earlier: { scene: Scene; until: number } | undefined;

  constructor(
    readonly level: Level,
    state: GameState,
    readonly art: SkinArt,
  ) {
    this.scenery = new Scenery(level, art);
    this.position = state;
  }

  get board(): Board {
    return this.position.board;
  }

  show(position: { board: Board; patience?: Patience }): void {
    if (position.board !== this.board || position.patience !== this.position.patience) this.scene = undefined;
    this.position = position;
    this.wake();
  }

  /** Goes on drawing an earlier board for a while, until what changes it has flown in. The earliest one is kept. */
  linger(board: Board, ms: number): void {
    const scene = this.earlier && this.now < this.earlier.until ? this.earlier.scene : this.sceneOf(board);
    this.earlier = { scene, until: this.now + ms };
  }

  /** Loads every picture of a position that is to come, so that none is missing from its first frame. */
  prepare(board: Board, patience?: Patience): void {
    const { ground, pieces, over } = this.scenery.of(board, patience);
    for (const { pictures } of [...ground, ...pieces, ...over]) this.preload(pictures);
  }

  /** The animations' clock, in milliseconds. */
  get now(): number {
    return this.clock.shown + (performance.now() - this.clock.real) * this.clock.speed;
  }

  get speed(): number {
    return this.clock.speed;
  }

  set speed(speed: number) {
    this.clock = { shown: this.now, real: performance.now(), speed };
  }

  /** The font of the page around the board. */
  get font(): string {
    return (this.painter && getComputedStyle(this.painter.context.canvas).fontFamily) || 'sans-serif';
  }

  attach(canvas: HTMLCanvasElement): void {
    // A page that is only simulated, as under Jest, has no layout and nothing to draw on.
    const context = typeof ResizeObserver === 'undefined' ? null : canvas.getContext('2d');
    if (!context) return;
    this.painter = new Painter(context, this.sprites);
    this.observer = new ResizeObserver(() => this.fit(canvas));
    this.observer.observe(canvas);
  }

  detach(): void {
    this.observer?.disconnect();
    this.painter = undefined;
  }

  preload(pictures: readonly Picture[]): void {
    for (const picture of pictures) this.sprites.load(picture);
  }

  add(effect: Effect, delay = 0): void {
    if (!this.painter) return;
    this.effects.push({ ...effect, start: this.now + delay });
    this.effects.sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0));
    this.wake();
  }

  /** Something that stays in its place is squashed for a moment. */
  jolt(id: number, rest: Pose, force: number, delay = 0): void {
    const pose = (time: number): Pose => ({ ...rest, squash: force * Math.sin(3 * Math.PI * time) * (1 - time) });
    this.motions.replace(id, { start: this.now + delay, ms: JOLT_MS, pose });
  }

  /** `strength` is a share of a cell. */
  shake(strength: number): void {
    this.quake = { start: this.now, strength };
  }

  stopEverything(): void {
    this.motions.clear();
    this.effects = [];
    this.earlier = undefined;
  }

  wake(): void {
    if (!this.painter) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private sceneOf(board: Board): Scene {
    return this.scenery.of(board, this.position.patience);
  }

  private fit(canvas: HTMLCanvasElement): void {
    const [columns, rows] = [this.board[0].length + 2 * MARGIN.other, this.board.length + MARGIN.top + MARGIN.other];
    const wanted = Math.min(
      (canvas.clientWidth * devicePixelRatio) / columns,
      MAX_CANVAS_SIDE / Math.max(columns, rows),
    );
    // An even size keeps resting pieces on whole pixels.
    const cell = 2 * Math.max(1, Math.round(wanted / 2));
    canvas.width = cell * columns;
    canvas.height = cell * rows;
    this.sprites.resize(cell);
    this.draw();
  }

  private draw(): void {
    const { painter, now, motions } = this;
    if (!painter) return;
    const { context } = painter;
    const cell = context.canvas.width / (this.board[0].length + 2 * MARGIN.other);
    const tremor = Math.max(0, 1 - (now - this.quake.start) / QUAKE_MS) * this.quake.strength;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.translate(
      cell * (MARGIN.other + tremor * Math.sin(now / 11)),
      cell * (MARGIN.top + tremor * Math.cos(now / 14)),
    );
    context.scale(cell / UNIT, cell / UNIT);

    motions.dropFinished(now);
    if (this.earlier && now >= this.earlier.until) this.earlier = undefined;
    this.scene ??= this.sceneOf(this.board);
    painter.scene(this.earlier?.scene ?? this.scene, (id) => motions.poseOf(id, now));
    this.effects = this.effects.filter(({ start, ms }) => now < start + ms);
    for (const { start, ms, draw } of this.effects) {
      if (now < start) continue;
      context.save();
      draw(painter, (now - start) / ms);
      context.restore();
    }
    if (this.effects.length > 0 || !motions.isEmpty || tremor > 0 || this.earlier) this.wake();
  }
}
