import { from, Observable, type ObservableInput, type OperatorFunction, Subscription, timer } from 'rxjs';
import { applyStep } from './apply-step.js';
import type { Board } from './board.js';
import { requirePace } from './require.js';
import type { GameState, GoalProgress, Step } from './step.js';

/** A step whose animation should start now, with what is on display once it has played. */
export interface Frame {
  readonly step: Step;
  readonly board: Board;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
  /** It drops as a move starts. Null when there is no limit. */
  readonly movesLeft: number | null;
  /** As the state has it. It changes as a move ends. */
  readonly patience?: GameState['patience'];
}

/** How long a step is on show: milliseconds, a promise or observable to wait for, or nothing for no time. */
// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement is a pace too
export type Pace = (step: Step) => number | ObservableInput<unknown> | null | undefined | void;

const USUAL_MILLISECONDS: Partial<Record<Step['type'], number>> = {
  swap: 200,
  tap: 120,
  combo: 250,
  fire: 120,
  seek: 300,
  burst: 120,
  launch: 300,
  put: 300,
  clear: 100,
  spawn: 250,
  slide: 60,
  deliver: 200,
  transform: 300,
  shift: 300,
  spread: 250,
  finale: 500,
  shuffle: 400,
};

const usualPace: Pace = (step) => USUAL_MILLISECONDS[step.type];

type Shown = Omit<Frame, 'step'> & { readonly step?: Step };

function movesLeftAfter({ movesLeft, step: previous }: Shown, step: Step): number | null {
  if ('state' in step) return step.state.movesLeft;
  if (movesLeft === null) return null;
  if (step.type === 'booster' && step.booster.type === 'moves') return movesLeft + step.booster.count;
  const costsMove = step.type === 'tap' || (step.type === 'swap' && previous?.type !== 'booster');
  return movesLeft - Number(costsMove);
}

function nextFrame(shown: Shown, step: Step): Frame {
  const source = 'state' in step ? step.state : step;
  const { patience } = 'state' in step ? step.state : shown;
  return {
    step,
    board: applyStep(shown.board, step),
    score: 'score' in source ? source.score : shown.score,
    goals: 'goals' in source ? source.goals : shown.goals,
    movesLeft: movesLeftAfter(shown, step),
    ...(patience && { patience }),
  };
}

/** Null where there is nothing to wait for. */
function waitFor(pace: Pace, step: Step): Observable<unknown> | null {
  const time = pace(step);
  if (typeof time === 'number') return time > 0 ? timer(time) : null;
  return time ? from(time) : null;
}

/**
 * Spaces steps out for animation: `game.steps$.pipe(paceSteps(game.state))`. The game never waits for it.
 * Each frame is emitted just before the pace is asked about its step. A wait that fails, as a cancelled animation's
 * does, is over. A `reset` step drops whatever is still waiting and is shown at once.
 */
export function paceSteps(initial: GameState, pace: Pace = usualPace): OperatorFunction<Step, Frame> {
  requirePace(initial, pace);
  return (steps) =>
    new Observable((subscriber) => {
      const queue: Step[] = [];
      let shown: Shown = initial;
      let wait = Subscription.EMPTY;
      let isShowing = false;
      let isComplete = false;

      // A loop, since RxJS's own queues recurse, and thousands of steps that take no time would overflow the stack.
      function showWaiting(): void {
        if (isShowing) return;
        isShowing = true;
        try {
          while (wait.closed && queue.length > 0 && !subscriber.closed) show(queue.shift() as Step);
          if (isComplete && wait.closed) subscriber.complete();
        } catch (error) {
          subscriber.error(error);
        }
        isShowing = false;
      }

      function show(step: Step): void {
        const frame = nextFrame(shown, step);
        shown = frame;
        subscriber.next(frame);
        const isWanted = (): boolean => !subscriber.closed && queue[0]?.type !== 'reset';
        const time = isWanted() ? waitFor(pace, step) : null;
        if (!time || !isWanted()) return;
        const current = new Subscription();
        const finish = (): void => {
          current.unsubscribe();
          showWaiting();
        };
        wait = current;
        current.add(time.subscribe({ error: finish, complete: finish }));
      }

      subscriber.add(() => wait.unsubscribe());
      return steps.subscribe({
        next(step) {
          if (step.type === 'reset') {
            queue.length = 0;
            wait.unsubscribe();
          }
          queue.push(step);
          showWaiting();
        },
        error: (error) => subscriber.error(error),
        complete() {
          isComplete = true;
          showWaiting();
        },
      });
    });
}
