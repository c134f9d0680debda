import { type BoardEvent, type MountedBoard, mountBoard, type Shown, type ShownFrame } from '@gemfall/board';
import { BehaviorSubject, Subject, timer } from 'rxjs';
import { isMotionReduced } from '../app/settings.js';
import { SKIN } from '../art/skin.js';
import type { Attempt } from './attempt.js';

export type { Shown };

let lastId = 0;

/** An attempt on screen: its game, its board while that is on screen, and what the board shows. */
export class Session {
  readonly id = ++lastId;
  readonly shown$: BehaviorSubject<Shown>;
  readonly frames$ = new Subject<ShownFrame>();
  readonly events$ = new Subject<BoardEvent>();
  board: MountedBoard | undefined;

  constructor(readonly game: Attempt) {
    this.shown$ = new BehaviorSubject<Shown>({ ...game.state, state: game.state, isBusy: false });
  }

  /** Returns a function that takes the board away again. */
  mount(element: HTMLElement): () => void {
    const board = mountBoard(element, this.game, {
      skin: SKIN,
      reducedMotion: isMotionReduced,
      help: 'H gives a hint.',
      // The page's skin serves many levels. The editor tells of names that none has.
      onWarning: () => {},
    });
    this.board = board;
    if (document.activeElement === document.body) board.focus();
    // These outlive a board, so they pass on its values but not its end.
    board.shown$.subscribe((shown) => this.shown$.next(shown));
    board.frames$.subscribe((frame) => this.frames$.next(frame));
    board.events$.subscribe((event) => this.events$.next(event));
    const subscription = timer(0).subscribe(() => this.warmUp());
    return () => {
      subscription.unsubscribe();
      board.destroy();
      this.board = undefined;
    };
  }

  /** The engine's first move is several times slower than the rest, so it is spent before the player makes one. */
  private warmUp(): void {
    const [move] = this.game.state.legalMoves;
    if (move) this.game.preview(move);
  }
}
