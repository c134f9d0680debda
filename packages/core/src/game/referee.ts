import { GemfallError } from '../error.js';
import { boost, legalMoves, openLevel, playSwap } from '../kernel/actions.js';
import { patienceLeft } from '../kernel/display/fittings.js';
import { describeQueues } from '../kernel/display/queues.js';
import type { LevelRunner } from '../kernel/level-runner.js';
import { swapOfMove } from '../kernel/moves.js';
import { type Action, isBooster, makeAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { inReadingOrder, makeMove } from '../level/position.js';
import { lookOf } from './board.js';
import { freeze } from './freeze.js';
import { readGoals } from './goals.js';
import { readBoard } from './read-board.js';
import { refuseBooster, refuseMove } from './refusal.js';
import type { GameState, Step, Turn } from './step.js';
import { type Display, recordSteps } from './step-recorder.js';

/** One point in a game's history. Never changed once made. */
export interface Moment extends Display {
  readonly words: Int32Array;
  /** The action that led here; null at the start. */
  readonly move: string | null;
}

/** Plays actions from one moment to the next, and describes them. It keeps no history and publishes nothing. */
export interface Referee {
  readonly opening: Moment;
  readonly runner: LevelRunner;
  describe(moment: Moment, moves: readonly string[], canRedo: boolean): GameState;
  /** In these two, `state` must describe `from`. */
  whyIllegal(from: Moment, state: GameState, action: Action): string | null;
  /** Throws if the action is illegal. */
  play(from: Moment, state: GameState, action: Action, canRedo: boolean): [Moment, Turn];
}

export function createReferee(level: Level): Referee {
  const runner = openLevel(level);
  let nextId = 1;
  const board = readBoard(runner, () => nextId++);
  const goalsAtStart = readGoals(runner);
  const opening = { words: runner.working.slice(), board: freeze(board), nextId, move: null };

  function describe({ words, board }: Moment, moves: readonly string[], canRedo: boolean): GameState {
    runner.load(words);
    const swaps = [...legalMoves()].map(swapOfMove);
    const movesLeft = runner.movesLeft(words);
    const patience = patienceLeft(runner);
    return freeze({
      board,
      status: runner.isWon(words) ? 'won' : swaps.length > 0 ? 'playing' : 'lost',
      score: runner.score(words),
      moves: Object.freeze(moves),
      movesLeft: Number.isFinite(movesLeft) ? movesLeft : null,
      goals: readGoals(runner, goalsAtStart),
      queues: describeQueues(runner, words).map(({ next, more }) => ({
        next: next.flatMap((tile) => lookOf(tile, level.rules.blockers) ?? []),
        more,
      })),
      ...(patience.length > 0 && { patience: Object.fromEntries(patience) }),
      legalMoves: swaps.sort((a, b) => inReadingOrder(a.from, b.from) || inReadingOrder(a.to, b.to)).map(makeMove),
      canUndo: moves.length > 0,
      canRedo,
    });
  }

  /** A booster is tried, since only playing it shows whether it changes anything. */
  function whyIllegal(from: Moment, state: GameState, action: Action): string | null {
    if (!isBooster(action)) return refuseMove(state, level, action);
    runner.load(from.words);
    return boost(runner, action) ? null : refuseBooster(state, level, action);
  }

  function play(from: Moment, state: GameState, action: Action, canRedo: boolean): [Moment, Turn] {
    const move = makeAction(action);
    const refusal = whyIllegal(from, state, action);
    if (refusal)
      throw new GemfallError('illegal-move', `move ${state.moves.length + 1}, ${move}, is illegal: ${refusal}`);
    runner.load(from.words);
    const [display, steps] = recordSteps(runner, from, goalsAtStart, () =>
      isBooster(action) ? boost(runner, action) : playSwap(action),
    );
    if (isBooster(action)) steps.unshift({ type: 'booster', booster: action });

    const { rounds, cleared, capped } = runner.readTurn();
    const moment = { words: runner.working.slice(), move, ...display };
    const after = describe(moment, [...state.moves, move], canRedo);
    const score = after.score - state.score;
    const end: Step = { type: 'end', turn: { move, rounds, cleared, score, capped }, state: after };
    return [moment, freeze({ move, rounds, cleared, score, capped, steps: [...steps, end], state: after })];
  }

  return { opening, runner, describe, whyIllegal, play };
}
