import { type Frame, type Game, type GameState, type GoalProgress, paceSteps, type Step } from '@gemfall/core';
import { BehaviorSubject, Subject, Subscription, takeUntil, timer } from 'rxjs';
import { type BlastKind, blastKind } from './show/blasts.js';
import type { Choreographer } from './show/choreographer.js';
import type { Stage } from './stage/stage.js';

/** What the player is looking at, which trails the game while a cascade plays. */
export interface Shown {
  /** The last position at rest. */
  readonly state: GameState;
  readonly isBusy: boolean;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
  readonly movesLeft: number | null;
}

/** A step as it goes on show. */
export interface ShownFrame extends Frame {
  /** How long it will be until the next. */
  readonly ms: number;
  /** How a `fire` or `combo` is drawn, so that its sound can match. */
  readonly blast?: BlastKind;
}

/** How much faster a cascade plays once the player is waiting on it. */
const HURRY = 2.5;

function atRest(state: GameState): Shown {
  const { score, goals, movesLeft } = state;
  return { state, isBusy: false, score, goals, movesLeft };
}

/** Passes a game's steps to the stage at a watchable pace. */
export class Playback {
  readonly shown$: BehaviorSubject<Shown>;
  readonly frames$ = new Subject<ShownFrame>();
  /** All the steps of each turn, skipped ones too, once it has played out. */
  readonly turns$ = new Subject<readonly Step[]>();
  private readonly skips$ = new Subject<void>();
  private readonly subscription = new Subscription();
  private upcoming: Step[] = [];
  private turn: Step[] = [];
  /** The position up to which steps are passed over. */
  private skipTo: GameState | null = null;

  constructor(
    private readonly game: Game,
    private readonly stage: Stage,
    private readonly choreographer: Choreographer,
  ) {
    this.shown$ = new BehaviorSubject(atRest(game.state));
    let ms = 0;
    const pace = () => (ms > 0 ? timer(ms).pipe(takeUntil(this.skips$)) : 0);
    this.subscription.add(game.steps$.subscribe((step) => this.expect(step)));
    this.subscription.add(
      game.steps$.pipe(paceSteps(game.state, pace)).subscribe((frame) => {
        ms = this.show(frame);
      }),
    );
  }

  get isInFinale(): boolean {
    return this.turn.some(({ type }) => type === 'finale');
  }

  hurry(): void {
    this.stage.speed = HURRY;
  }

  skip(): void {
    if (!this.shown$.value.isBusy) return;
    this.skipTo = this.game.state;
    this.stage.stopEverything();
    this.skips$.next();
  }

  stop(): void {
    this.subscription.unsubscribe();
    for (const subject of [this.shown$, this.frames$, this.turns$]) subject.complete();
  }

  private expect(step: Step): void {
    if (step.type === 'reset') [this.upcoming, this.turn, this.skipTo] = [[], [], null];
    this.upcoming.push(step);
    this.choreographer.prepare(step);
  }

  private show(frame: Frame): number {
    const { step } = frame;
    this.upcoming.shift();
    this.turn.push(step);
    const isSkipped = this.skipTo !== null;
    if (isSkipped) {
      if ('state' in step && step.state === this.skipTo) this.skipTo = null;
      this.stage.show(frame);
    }
    const ms = isSkipped ? 0 : this.choreographer.show(frame, this.upcoming);
    if ('state' in step) this.turns$.next(this.turn.splice(0));
    if (!isSkipped || 'state' in step) {
      this.follow(frame);
      this.frames$.next({
        ...frame,
        ms,
        ...((step.type === 'fire' || step.type === 'combo') && step.area.length > 0 && { blast: blastKind(step) }),
      });
    }
    // A listener may just have asked to skip.
    return this.skipTo ? 0 : ms;
  }

  private follow({ step, score, goals, movesLeft }: Frame): void {
    const shown = this.shown$.value;
    if ('state' in step) {
      const isBehind = step.state !== this.game.state;
      this.stage.speed = isBehind ? HURRY : 1;
      this.shown$.next({ ...atRest(step.state), isBusy: isBehind });
    } else if (!shown.isBusy || score !== shown.score || goals !== shown.goals || movesLeft !== shown.movesLeft) {
      this.shown$.next({ state: shown.state, isBusy: true, score, goals, movesLeft });
    }
  }
}
