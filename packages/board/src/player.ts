import type { Action, Board, Game, Position, Swap } from '@gemfall/core';
import { Subject } from 'rxjs';
import type { Playback } from './playback.js';
import type { Flourishes } from './show/flourishes.js';
import { describeRefusal } from './skin/narration.js';
import type { SkinWords } from './skin/words.js';
import type { Stage } from './stage/stage.js';
import type { Controls } from './view/input.js';

/** Something that the player did which is no step of the game. */
export type BoardEvent =
  | { readonly type: 'touch'; readonly at: Position }
  | { readonly type: 'refusal'; readonly action: Action; readonly reason: string };

interface Picking {
  readonly of: 'cell' | 'swap';
  readonly end: (picked: Swap | null) => void;
}

const NEIGHBOURS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];

function cellsOf(action: Action): Swap | null {
  if ('from' in action) return action;
  return 'at' in action && action.at !== 'any' ? { from: action.at, to: action.at } : null;
}

/** Passes what the player does to the game, or to a host that has asked for a cell. */
export class Player implements Controls {
  readonly events$ = new Subject<BoardEvent>();
  /** What is being picked, if anything. */
  readonly picking$ = new Subject<Picking['of'] | null>();
  private picking: Picking | null = null;
  private waiting: { swap: Swap; pieces: string } | null = null;

  constructor(
    private readonly game: Game,
    private readonly stage: Stage,
    private readonly playback: Playback,
    private readonly flourishes: Flourishes,
    private readonly words: SkinWords,
  ) {
    playback.frames$.subscribe(({ step }) => {
      if (step.type === 'reset') this.waiting = null;
      // Later, so that everyone hears of this move's end before the next one's start.
      if (step.type === 'end') queueMicrotask(() => this.playWaiting());
    });
  }

  board(): Board {
    return this.stage.board;
  }

  touch(at: Position): void {
    this.events$.next({ type: 'touch', at });
    if (!this.isBusy) this.flourishes.greet(at);
  }

  press(at: Position): boolean {
    if (this.playback.isInFinale) this.playback.skip();
    else if (this.picking?.of !== 'cell') return false;
    else if (this.isBusy) this.playback.hurry();
    else this.endPick({ from: at, to: at });
    return true;
  }

  hasPartner(from: Position): boolean {
    return NEIGHBOURS.some(([down, right]) => {
      const to = { row: from.row + down, column: from.column + right };
      const isSpecial = this.board()[to.row]?.[to.column]?.piece?.special;
      return isSpecial && [from, to].every((start) => this.game.whyIllegal({ from: start, to }) === null);
    });
  }

  tap(at: Position): boolean {
    const tap = { from: at, to: at };
    return !this.picking && !this.isBusy && this.game.whyIllegal(tap) === null && this.act(tap);
  }

  /** A swap made during a cascade waits for it, and is dropped unless both its pieces are then still in place. */
  swap(swap: Swap): void {
    if (this.press(swap.from)) return;
    if (this.isBusy) {
      this.waiting = { swap, pieces: this.piecesOf(swap) };
      this.playback.hurry();
    } else if (this.picking) this.endPick(swap);
    else this.act(swap);
  }

  cancel(): void {
    if (this.playback.isInFinale) this.playback.skip();
    this.endPick(null);
  }

  act(action: Action): boolean {
    const { game } = this;
    const refusal = game.whyIllegal(action);
    if (refusal === null) {
      game.act(action);
      return true;
    }
    const cells = cellsOf(action);
    if (cells && !this.isBusy) this.flourishes.refuse(cells);
    const reason = describeRefusal(this.words, game.state.board, cells ? [cells.from, cells.to] : [], refusal);
    this.events$.next({ type: 'refusal', action, reason });
    return false;
  }

  pick(of: Picking['of']): Promise<Swap | null> {
    this.endPick(null);
    return new Promise((end) => {
      this.picking = { of, end };
      this.picking$.next(of);
    });
  }

  endPick(picked: Swap | null): void {
    const { picking } = this;
    this.picking = this.waiting = null;
    if (!picking) return;
    this.picking$.next(null);
    picking.end(picked);
  }

  private get isBusy(): boolean {
    return this.playback.shown$.value.isBusy;
  }

  private piecesOf({ from, to }: Swap): string {
    return [from, to].map(({ row, column }) => this.stage.board[row][column]?.piece?.id).join();
  }

  private playWaiting(): void {
    const { waiting } = this;
    if (!waiting || this.isBusy) return;
    this.waiting = null;
    if (this.game.state.status === 'playing' && waiting.pieces === this.piecesOf(waiting.swap)) this.swap(waiting.swap);
  }
}
