import { type BoardEvent, type MountedBoard, mountBoard, type Shown, type ShownFrame } from '@gemfall/board';
import type { Game } from '@gemfall/core';
import { BehaviorSubject, Subject, timer } from 'rxjs';
import { isMotionReduced } from '../app/settings.js';
import { SKIN } from '../art/skin.js';
import { type Attempt, type Carried, type GameSlot, NOTHING_CARRIED } from '../storage/game-in-hand.js';

export type { Shown };

/** One attempt at a level: its game, its board while that is on screen, and what the board shows. */
export class Session {
  readonly game: Game;
  readonly carried: Carried;
  readonly shown$: BehaviorSubject<Shown>;
  readonly frames$ = new Subject<ShownFrame>();
  readonly events$ = new Subject<BoardEvent>();
  board: MountedBoard | undefined;
  assisted: boolean;

  constructor(
    { game, assisted, carried = NOTHING_CARRIED }: Attempt,
    private readonly slot?: GameSlot,
  ) {
    this.game = game;
    this.assisted = assisted;
    this.carried = carried;
    this.shown$ = new BehaviorSubject<Shown>({ ...game.state, state: game.state, isBusy: false });
  }

  /** Returns a function that takes the board away again. */
  mount(element: HTMLElement): () => void {
    const board = mountBoard(element, this.game, {
      skin: SKIN,
      reducedMotion: isMotionReduced,
      help: 'H gives a hint.',
    });
    this.board = board;
    if (document.activeElement === document.body) board.focus();
    // These outlive a board, so they pass on its values but not its end.
    board.shown$.subscribe((shown) => this.shown$.next(shown));
    board.frames$.subscribe((frame) => this.frames$.next(frame));
    board.events$.subscribe((event) => this.events$.next(event));
    const subscription = this.game.state$.subscribe(() => this.slot?.keep(this));
    subscription.add(timer(0).subscribe(() => this.warmUp()));
    return () => {
      subscription.unsubscribe();
      board.destroy();
      this.board = undefined;
    };
  }

  markAssisted(): void {
    this.assisted = true;
  }

  /** The engine's first move is several times slower than the rest, so it is spent before the player makes one. */
  private warmUp(): void {
    const [move] = this.game.state.legalMoves;
    if (move) this.game.preview(move);
  }
}
