import {
  type Frame,
  type Game,
  type GameState,
  type GoalProgress,
  paceSteps,
  type Step,
  type Swap,
} from '@gemfall/core';
import { BehaviorSubject, Subject, type Subscription, timer } from 'rxjs';
import { Choreographer } from '../board/choreographer.js';
import { Stage } from '../board/stage.js';
import type { Attempt, GameSlot } from '../storage/game-in-hand.js';

/** What the player is looking at, which trails the game while a cascade plays. */
export interface Shown {
  /** The last position at rest. */
  readonly state: GameState;
  readonly isBusy: boolean;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
  readonly movesLeft: number | null;
}

/** How much faster a cascade plays once the player is waiting on it. */
const HURRY = 2.5;

const atRest = (state: GameState): Shown => ({ ...state, state, isBusy: false });

/** One attempt at a level: passes the player's swaps to the game, and the game's steps to the stage at a watchable pace. */
export class Session {
  readonly game: Game;
  readonly stage: Stage;
  readonly choreographer: Choreographer;
  readonly shown$: BehaviorSubject<Shown>;
  /** Each step as it goes on show, with how long it will stay. */
  readonly frames$ = new Subject<Frame & { ms: number }>();
  readonly refusals$ = new Subject<string>();
  assisted: boolean;
  private waiting: { swap: Swap; pieces: string } | null = null;

  constructor(
    { game, assisted }: Attempt,
    private readonly slot?: GameSlot,
  ) {
    this.game = game;
    this.assisted = assisted;
    this.stage = new Stage(game.state.board);
    this.choreographer = new Choreographer(this.stage);
    this.shown$ = new BehaviorSubject(atRest(game.state));
  }

  connect(): Subscription {
    const { game, choreographer } = this;
    let upcoming: Step[] = [];
    const subscription = game.steps$.subscribe((step) => {
      if (step.type === 'reset') upcoming = [];
      upcoming.push(step);
      choreographer.prepare(step);
    });
    let ms = 0;
    subscription.add(
      game.steps$.pipe(paceSteps(game.state, () => ms)).subscribe((frame) => {
        upcoming.shift();
        ms = choreographer.show(frame, upcoming);
        this.follow(frame);
        this.frames$.next({ ...frame, ms });
      }),
    );
    subscription.add(game.state$.subscribe(() => this.slot?.keep(this)));
    subscription.add(timer(0).subscribe(() => this.warmUp()));
    choreographer.enter();
    return subscription;
  }

  /** A swap made during a cascade waits for it, and is dropped unless both its pieces are then still in place. */
  swap(swap: Swap): void {
    if (this.shown$.value.isBusy) {
      this.waiting = { swap, pieces: this.piecesOf(swap) };
      this.stage.speed = HURRY;
      return;
    }
    const refusal = this.game.whyIllegal(swap);
    if (refusal) {
      this.choreographer.refuse(swap);
      this.refusals$.next(refusal);
    } else this.game.play(swap);
  }

  markAssisted(): void {
    this.assisted = true;
  }

  /** The engine's first move is several times slower than the rest, so it is spent before the player makes one. */
  private warmUp(): void {
    const [move] = this.game.state.legalMoves;
    if (move) this.game.preview(move);
  }

  private piecesOf({ from, to }: Swap): string {
    return [from, to].map(({ row, column }) => this.stage.board[row][column]?.piece?.id).join();
  }

  private follow({ step, score, goals }: Frame): void {
    const shown = this.shown$.value;
    if (step.type === 'swap') {
      this.shown$.next({ ...shown, isBusy: true, movesLeft: shown.movesLeft && shown.movesLeft - 1 });
    } else if ('state' in step) {
      const isBehind = step.state !== this.game.state;
      this.stage.speed = isBehind ? HURRY : 1;
      this.shown$.next({ ...atRest(step.state), isBusy: isBehind });
      if (step.type === 'reset') this.waiting = null;
      // Later, so that everyone hears of this move's end before the next one's start.
      if (!isBehind) queueMicrotask(() => this.playWaiting());
    } else if ('goals' in step) {
      this.shown$.next({ ...shown, score, goals });
    }
  }

  private playWaiting(): void {
    const { waiting } = this;
    this.waiting = null;
    if (waiting && this.game.state.status === 'playing' && waiting.pieces === this.piecesOf(waiting.swap))
      this.swap(waiting.swap);
  }
}
