import {
  concat,
  concatMap,
  connect,
  defer,
  EMPTY,
  from,
  ignoreElements,
  type Observable,
  type ObservableInput,
  type OperatorFunction,
  of,
  partition,
  startWith,
  switchMap,
  timer,
} from 'rxjs';
import { applyStep } from './apply-step.js';
import type { Board } from './board.js';
import type { GameState, GoalProgress, Step } from './step.js';

/** A step whose animation should start now, with what is on display once it has played. */
export interface Frame {
  readonly step: Step;
  readonly board: Board;
  readonly score: number;
  readonly goals: readonly GoalProgress[];
}

/** How long a step is on show: milliseconds, or a promise or observable to wait for. */
export type Pace = (step: Step) => number | ObservableInput<unknown>;

const USUAL_MILLISECONDS: Partial<Record<Step['type'], number>> = {
  swap: 200,
  combo: 250,
  fire: 120,
  clear: 100,
  spawn: 250,
  slide: 60,
  deliver: 200,
  shuffle: 400,
};

const usualPace: Pace = (step) => USUAL_MILLISECONDS[step.type] ?? 0;

function nextFrame(shown: Omit<Frame, 'step'>, step: Step): Frame {
  const source = 'state' in step ? step.state : step;
  return {
    step,
    board: applyStep(shown.board, step),
    score: 'score' in source ? source.score : shown.score,
    goals: 'goals' in source ? source.goals : shown.goals,
  };
}

function waitFor(time: ReturnType<Pace>): Observable<never> {
  if (typeof time !== 'number') return from(time).pipe(ignoreElements());
  return time > 0 ? timer(time).pipe(ignoreElements()) : EMPTY;
}

/**
 * Spaces steps out for animation: `game.steps$.pipe(paceSteps(game.state))`. The game never waits for it.
 * A `reset` step drops whatever is still waiting and is shown at once.
 */
export function paceSteps(initial: GameState, pace: Pace = usualPace): OperatorFunction<Step, Frame> {
  const show = (steps: Observable<Step>): Observable<Frame> => {
    let shown: Omit<Frame, 'step'> = initial;
    return steps.pipe(
      concatMap((step) => {
        const frame = nextFrame(shown, step);
        shown = frame;
        return concat(
          of(frame),
          defer(() => waitFor(pace(step))),
        );
      }),
    );
  };
  return connect((steps) => {
    const [resets, others] = partition(steps, ({ type }) => type === 'reset');
    return resets.pipe(
      startWith(null),
      switchMap((reset) => show(reset ? others.pipe(startWith(reset)) : others)),
    );
  });
}
