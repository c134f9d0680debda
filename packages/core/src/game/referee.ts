import { outside } from '../engine/host.js';
import { Turn as Fact } from '../engine/scratch.js';
import { Flag } from '../engine/state.js';
import { GemfallError } from '../error.js';
import { act, legalMoves, openLevel } from '../kernel/actions.js';
import { layersAt, tileAt } from '../kernel/display/cells.js';
import { describeQueues } from '../kernel/display/queues.js';
import type { Machine } from '../kernel/machine.js';
import { swapOfMove } from '../kernel/moves.js';
import { type Action, isBooster, makeAction } from '../level/action.js';
import type { Level } from '../level/level.js';
import { inReadingOrder, makeMove } from '../level/position.js';
import { blockerOfTile } from '../level/tile.js';
import { type Board, lookOf, makeCell } from './board.js';
import { freeze } from './freeze.js';
import { readGoals } from './goals.js';
import { refuseBooster, refuseMove } from './refusal.js';
import type { GameState, GoalProgress, Step, Turn } from './step.js';
import { StepRecorder } from './step-recorder.js';

/** One point in a game's history. Never changed once made. */
export interface Moment {
  readonly words: Int32Array;
  readonly board: Board;
  readonly nextId: number;
  /** The action that led here; null at the start. */
  readonly move: string | null;
}

/** Plays actions from one moment to the next, and describes them. It keeps no history and publishes nothing. */
export class Referee {
  readonly opening: Moment;
  readonly machine: Machine;
  private readonly goalsAtStart: GoalProgress[];

  constructor(level: Level) {
    const machine = openLevel(level);
    let nextId = 1;
    const board = level.board.map((cells, row) =>
      cells.map((_, column) => {
        const tile = tileAt(machine, { row, column });
        if (tile.kind === 'hole') return null;
        const look = lookOf(tile, level.rules.blockers);
        const contents = look ? { piece: { id: nextId++, ...look } } : { blocker: blockerOfTile(tile) };
        return makeCell({ ...contents, ...layersAt(machine, { row, column }) });
      }),
    );
    this.machine = machine;
    this.goalsAtStart = readGoals(machine);
    this.opening = { words: machine.working.slice(), board: freeze(board), nextId, move: null };
  }

  describe({ words, board }: Moment, moves: readonly string[], canRedo: boolean): GameState {
    const { machine } = this;
    machine.load(words);
    const swaps = Array.from(legalMoves(), swapOfMove);
    const movesLeft = machine.movesLeft(words);
    return freeze({
      board,
      status: machine.hasFlag(words, Flag.Won) ? 'won' : swaps.length > 0 ? 'playing' : 'lost',
      score: machine.score(words),
      moves: Object.freeze(moves),
      movesLeft: Number.isFinite(movesLeft) ? movesLeft : null,
      goals: readGoals(machine, this.goalsAtStart),
      queues: describeQueues(machine, words).map(({ next, more }) => ({
        next: next.flatMap((tile) => lookOf(tile, machine.level.rules.blockers) ?? []),
        more,
      })),
      legalMoves: swaps.sort((a, b) => inReadingOrder(a.from, b.from) || inReadingOrder(a.to, b.to)).map(makeMove),
      canUndo: moves.length > 0,
      canRedo,
    });
  }

  /** `state` must describe `from`. A booster is tried, since only playing it shows whether it changes anything. */
  whyIllegal(from: Moment, state: GameState, action: Action): string | null {
    const { machine } = this;
    if (!isBooster(action)) return refuseMove(state, machine.level, action);
    machine.load(from.words);
    return act(machine, action) ? null : refuseBooster(state, machine.level, action);
  }

  /** Throws if the action is illegal. */
  play(from: Moment, state: GameState, action: Action, canRedo: boolean): [Moment, Turn] {
    const { machine } = this;
    const move = makeAction(action);
    const refusal = this.whyIllegal(from, state, action);
    if (refusal)
      throw new GemfallError('illegal-move', `move ${state.moves.length + 1}, ${move}, is illegal: ${refusal}`);
    const recorder = new StepRecorder(machine, from.board, from.nextId, this.goalsAtStart);
    if (isBooster(action)) recorder.add({ type: 'booster', booster: action });
    machine.load(from.words);
    outside.recorder = recorder.record;
    try {
      act(machine, action);
    } finally {
      outside.recorder = null;
    }

    const { heap } = machine.bench;
    const [rounds, cleared, capped] = [heap[Fact.Rounds], heap[Fact.Cleared], heap[Fact.Capped] !== 0];
    const moment = { words: machine.working.slice(), board: recorder.board, nextId: recorder.nextId, move };
    const after = this.describe(moment, [...state.moves, move], canRedo);
    const summary = { move, rounds, cleared, score: after.score - state.score, capped };
    const end: Step = { type: 'end', turn: summary, state: after };
    return [moment, freeze({ ...summary, steps: [...recorder.steps, end], state: after })];
  }
}
