import { GemfallError } from '../error.js';
import { compile } from '../kernel/compile.js';
import { goalLeft, isWon, scoreOf } from '../kernel/goals.js';
import { describeCell, describeQueue } from '../kernel/inspect/describe.js';
import { Head } from '../kernel/layout.js';
import type { Machine } from '../kernel/machine.js';
import { moveOfSwap, swapOfMove } from '../kernel/moves/encoding.js';
import { createMoveList, listMoves } from '../kernel/moves/list.js';
import { playMove } from '../kernel/play/turn.js';
import { Opening } from '../kernel/start/opening.js';
import type { Goal, Level } from '../level/level.js';
import { inReadingOrder, makeMove, type Swap } from '../level/position.js';
import { blockerOfTile } from '../level/tile.js';
import { type Board, lookOf, makeCell } from './board.js';
import { freeze } from './freeze.js';
import { refusalOf } from './refusal.js';
import type { GameState, GoalProgress, QueuePreview, Step, Turn } from './step.js';
import { StepRecorder } from './step-recorder.js';

/** One point in a game's history. Never changed once made. */
export interface Moment {
  readonly words: Int32Array;
  readonly board: Board;
  readonly nextId: number;
  /** The move that led here; null at the start. */
  readonly move: string | null;
}

function labelOf(goal: Goal): string {
  if (goal.type === 'collect' || goal.type === 'clear') return goal.color ? `${goal.color} gems` : 'gems';
  return goal.type === 'score' ? 'points' : goal.type;
}

/** Plays moves from one moment to the next, and describes them. It keeps no history and publishes nothing. */
export class Referee {
  readonly opening: Moment;
  readonly machine: Machine;
  private readonly targets: number[];
  private readonly moveList: Int32Array;

  constructor(level: Level) {
    this.machine = compile(level);
    this.moveList = createMoveList(this.machine);
    const words = new Int32Array(this.machine.stateSize);
    new Opening(this.machine).deal(words, level.seed);
    this.targets = this.machine.goals.map((goal) => goalLeft(this.machine, words, goal));
    let nextId = 1;
    const board = level.board.map((cells, row) =>
      cells.map((_, column) => {
        const { tile, locked, jelly } = describeCell(this.machine, words, { row, column });
        if (tile.kind === 'hole') return null;
        const look = lookOf(tile);
        const piece = look && { id: nextId++, ...look };
        return makeCell({
          piece,
          blocker: blockerOfTile(tile),
          cover: locked ? { name: 'lock', layers: 1 } : null,
          jelly,
        });
      }),
    );
    this.opening = { words, board: freeze(board), nextId, move: null };
  }

  describe({ words, board }: Moment, moves: readonly string[], canRedo: boolean): GameState {
    const hasWon = isWon(this.machine, words);
    const movesLeft = words[Head.MovesLeft];
    const legalMoves = hasWon || movesLeft === 0 ? [] : this.legalMoves(words);
    return freeze({
      board,
      status: hasWon ? 'won' : legalMoves.length > 0 ? 'playing' : 'lost',
      score: scoreOf(words),
      moves: Object.freeze(moves),
      movesLeft: movesLeft < 0 ? null : movesLeft,
      goals: this.goals(words),
      queues: this.queues(words),
      legalMoves,
      canUndo: moves.length > 0,
      canRedo,
    });
  }

  /** Throws if the swap is illegal. `state` must describe `from`. */
  play(from: Moment, state: GameState, swap: Swap, canRedo: boolean): [Moment, Turn] {
    const { machine } = this;
    const move = makeMove(swap);
    const refusal = refusalOf(state, machine.level.rules, swap);
    if (refusal)
      throw new GemfallError('illegal-move', `move ${state.moves.length + 1}, ${move}, is illegal: ${refusal}`);
    const words = new Int32Array(machine.stateSize);
    const recorder = new StepRecorder(machine, machine.working, from.board, from.nextId, () =>
      this.goals(machine.working),
    );
    playMove(machine, from.words, moveOfSwap(machine, swap), words, recorder);

    const { rounds, cleared, capped } = machine.turn;
    const moment = { words, board: recorder.board, nextId: recorder.nextId, move };
    const after = this.describe(moment, [...state.moves, move], canRedo);
    const summary = { move, rounds, cleared, score: after.score - state.score, capped };
    const end: Step = { type: 'end', turn: summary, state: after };
    return [moment, freeze({ ...summary, steps: [...recorder.steps, end], state: after })];
  }

  private legalMoves(words: Int32Array): string[] {
    const count = listMoves(this.machine, words, this.moveList);
    const swaps = Array.from(this.moveList.subarray(0, count), (move) => swapOfMove(this.machine, move));
    return swaps.sort((a, b) => inReadingOrder(a.from, b.from) || inReadingOrder(a.to, b.to)).map(makeMove);
  }

  private goals(words: Int32Array): GoalProgress[] {
    return this.machine.level.goals.map((goal, index) => ({
      type: goal.type,
      color: ('color' in goal && goal.color) || null,
      label: this.machine.goals[index].custom?.label ?? labelOf(goal),
      target: this.targets[index],
      left: goalLeft(this.machine, words, this.machine.goals[index]),
    }));
  }

  private queues(words: Int32Array): QueuePreview[] {
    const { machine } = this;
    if (machine.level.refill.queues.length === 0 && !machine.host?.source?.upcoming) return [];
    return Array.from(machine.cells, (_, column) => {
      const { next, more } = describeQueue(machine, words, column);
      return { next: next.flatMap((tile) => lookOf(tile) ?? []), more };
    });
  }
}
