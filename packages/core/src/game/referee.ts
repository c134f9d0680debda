import { GemfallError } from '../error.js';
import { compile } from '../kernel/compile.js';
import { describeCell, describeQueue } from '../kernel/inspect/describe.js';
import { type Kernel, kernelOf, wordsOf } from '../kernel/kernel.js';
import type { State } from '../kernel/layout.js';
import type { Machine } from '../kernel/machine.js';
import { playMove } from '../kernel/play/turn.js';
import type { Goal, Level } from '../level/level.js';
import { inReadingOrder, makeMove, type Swap } from '../level/position.js';
import { type Board, lookOf } from './board.js';
import { freeze } from './freeze.js';
import { refusalOf } from './refusal.js';
import type { GameState, GoalProgress, QueuePreview, Step, Turn } from './step.js';
import { StepRecorder } from './step-recorder.js';

/** One point in a game's history. Never changed once made. */
export interface Moment {
  readonly words: State;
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
  readonly kernel: Kernel;
  readonly opening: Moment;
  private readonly machine: Machine;
  private readonly targets: number[];
  private readonly moveList: Int32Array;

  constructor(level: Level) {
    this.machine = compile(level);
    this.kernel = kernelOf(this.machine);
    this.moveList = this.kernel.createMoveList();
    const words = this.kernel.createState();
    this.kernel.start(words);
    this.targets = level.goals.map((_, goal) => this.kernel.goalLeft(words, goal));
    let nextId = 1;
    const board = level.board.map((cells, row) =>
      cells.map((_, column) => {
        const { tile, locked, jelly } = describeCell(this.machine, wordsOf(words), { row, column });
        if (tile.kind === 'hole') return null;
        const look = lookOf(tile);
        const piece = look && { id: nextId++, ...look };
        return { piece, locked, stone: tile.kind === 'stone', crate: tile.kind === 'crate' ? tile.layers : 0, jelly };
      }),
    );
    this.opening = { words, board: freeze(board), nextId, move: null };
  }

  describe({ words, board }: Moment, moves: readonly string[], canRedo: boolean): GameState {
    const { kernel } = this;
    const isWon = kernel.isWon(words);
    const movesLeft = kernel.movesLeft(words);
    const legalMoves = isWon || movesLeft === 0 ? [] : this.legalMoves(words);
    return freeze({
      board,
      status: isWon ? 'won' : legalMoves.length > 0 ? 'playing' : 'lost',
      score: kernel.score(words),
      moves: Object.freeze(moves),
      movesLeft: Number.isFinite(movesLeft) ? movesLeft : null,
      goals: this.goals(words),
      queues: this.queues(words),
      legalMoves,
      canUndo: moves.length > 0,
      canRedo,
    });
  }

  /** Throws if the swap is illegal. `state` must describe `from`. */
  play(from: Moment, state: GameState, swap: Swap, canRedo: boolean): [Moment, Turn] {
    const { kernel, machine } = this;
    const move = makeMove(swap);
    const refusal = refusalOf(state, kernel.level.rules, swap);
    if (refusal)
      throw new GemfallError('illegal-move', `move ${state.moves.length + 1}, ${move}, is illegal: ${refusal}`);
    const words = kernel.createState();
    kernel.copy(from.words, words);
    const recorder = new StepRecorder(machine, wordsOf(words), from.board, from.nextId, () => this.goals(words));
    playMove(machine, wordsOf(words), kernel.moveOf(swap), recorder);

    const { rounds, cleared, capped } = machine.turn;
    const moment = { words, board: recorder.board, nextId: recorder.nextId, move };
    const after = this.describe(moment, [...state.moves, move], canRedo);
    const summary = { move, rounds, cleared, score: after.score - state.score, capped };
    const end: Step = { type: 'end', turn: summary, state: after };
    return [moment, freeze({ ...summary, steps: [...recorder.steps, end], state: after })];
  }

  private legalMoves(words: State): string[] {
    const count = this.kernel.listMoves(words, this.moveList);
    const swaps = Array.from(this.moveList.subarray(0, count), (move) => this.kernel.swapOf(move));
    return swaps.sort((a, b) => inReadingOrder(a.from, b.from) || inReadingOrder(a.to, b.to)).map(makeMove);
  }

  private goals(words: State): GoalProgress[] {
    return this.kernel.level.goals.map((goal, index) => ({
      type: goal.type,
      color: ('color' in goal && goal.color) || null,
      label: this.machine.goals[index].custom?.label ?? labelOf(goal),
      target: this.targets[index],
      left: this.kernel.goalLeft(words, index),
    }));
  }

  private queues(words: State): QueuePreview[] {
    const { machine } = this;
    if (machine.level.refill.queues.length === 0 && !machine.host?.source?.upcoming) return [];
    return Array.from(machine.cells, (_, column) => {
      const { next, more } = describeQueue(machine, wordsOf(words), column);
      return { next: next.flatMap((tile) => lookOf(tile) ?? []), more };
    });
  }
}
