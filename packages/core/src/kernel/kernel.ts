import { GemfallError } from '../error.js';
import type { Level } from '../level/level.js';
import type { Swap } from '../level/position.js';
import { requireParsed } from '../level/require-parsed.js';
import { assemble, compile } from './compile.js';
import { goalLeft, isWon, scoreOf } from './goals.js';
import { describeRows } from './inspect/describe.js';
import { type MoveEffects, playForEffects } from './inspect/effects.js';
import { createPacker, type Packer } from './inspect/packer.js';
import { commutes, deadEndTest, dropMirroredMoves, playsSymmetrically } from './inspect/pruning.js';
import { countSetUps, type SetUps, type Survey, survey } from './inspect/survey.js';
import { countTargetClusters, goalEffort } from './inspect/targets.js';
import { Flag, Head } from './layout.js';
import type { Machine, TurnFacts } from './machine.js';
import { moveOfSwap, swapOfMove } from './moves/encoding.js';
import { createMoveList, listMoves } from './moves/list.js';
import { playMove, shuffleIfDead } from './play/turn.js';
import { workingBoard } from './scratch.js';
import { simd } from './simd.js';
import { Opening } from './start/opening.js';
import type { State } from './state.js';
import { blindCopyOf, copyVisible, guessHidden, type PlayerView, type ViewContents } from './view.js';

/** A level compiled for simulation. Playing and listing moves allocate nothing and check nothing. */
export interface Kernel {
  readonly level: Level;
  /** Bytes in one state. */
  readonly stateBytes: number;
  /** What the last `play` did; after `start`, only `shuffled` is set. */
  readonly lastTurn: Readonly<TurnFacts>;

  createState(): State;
  /** An array with room for any list of moves. A move is a number that only this level's kernels understand. */
  createMoveList(): Int32Array;
  /** Deals the opening position, from the level's own seed unless one is given. */
  start(into: State, seed?: number): void;
  copy(from: State, into: State): void;
  /** Lists the board's moves and returns their number. It does not ask whether the game is over. */
  listMoves(state: State, out: Int32Array): number;
  /** Plays a listed move. `into` may be `from`. */
  play(from: State, move: number, into: State): void;
  /** Like `play`, but slower, and tells what happened. */
  playForEffects(from: State, move: number, into: State): MoveEffects;
  swapOf(move: number): Swap;
  /** The number for a swap of two neighbours on the board. */
  moveOf(swap: Swap): number;

  isWon(state: State): boolean;
  score(state: State): number;
  /** Infinity when there is no limit. */
  movesLeft(state: State): number;
  /** Changes the limit of a game in progress, and shuffles if that revives a dead board. */
  setMovesLeft(state: State, moves: number): void;
  /** What is left of `level.goals[goal]`: gems, points, layers or ingredients. */
  goalLeft(state: State, goal: number): number;
  /** The board as a level file draws it. */
  rows(state: State): string[];

  /** `goalLeft` weighted by difficulty. A guess, like the other three below. */
  goalEffort(state: State, goal: number): number;
  countTargetClusters(state: State): number;
  survey(state: State, counts: Survey, setUps: SetUps): void;
  countSetUps(state: State): SetUps;

  /** The score is packed if a goal needs it or `keepScore` asks for it. */
  createPacker(keepScore?: boolean): Packer;
  /** Returns a test that is true only of states that can never be won, or null if the rules allow none. */
  createDeadEndTest(): ((state: State) => boolean) | null;
  /** Removes listed moves that only mirror others, where that is sound, and returns the new count. */
  dropMirroredMoves(state: State, moves: Int32Array, count: number): number;
  /** Whether two moves from one state, with these footprints, surely give the same state in either order. */
  commutes(firstFootprint: number, secondFootprint: number): boolean;

  /** Returns a function that shows states as a player sees them. Each call overwrites the view it returned before. */
  createViewer(): (state: State) => OpenView;
}

/** A player's view, ready to simulate from. Hints and bots get nothing else, so they cannot peek. */
export interface OpenView {
  readonly kernel: Kernel;
  readonly state: State;
  /** Whether anything to come is out of sight. If not, `kernel` plays `state` exactly as the real game will. */
  readonly hidden: boolean;
  /**
   * Copies a state of this view, with one possible future, chosen by `seed`, in place of all that is hidden.
   * Given a state of the real game, it gives one with fresh chance, which the real kernel plays with its own queues.
   */
  sample(from: State, seed: number, into: State): void;
  /** Copies a state of this view so that nothing hidden ever enters: cells stay empty instead. */
  withoutChance(from: State, into: State): void;
}

const wordsOf = (state: State): Int32Array => state as unknown as Int32Array;

class MachineKernel implements Kernel {
  readonly level: Level;
  readonly stateBytes: number;
  readonly lastTurn: TurnFacts;
  private readonly machine: Machine;
  private opening: Opening | null = null;
  isSymmetric: boolean | null = null;

  constructor(m: Machine) {
    this.machine = m;
    this.level = m.level;
    this.stateBytes = 4 * m.stateSize;
    this.lastTurn = m.turn;
  }

  createState(): State {
    return new Int32Array(this.machine.stateSize) as unknown as State;
  }

  createMoveList(): Int32Array {
    return createMoveList(this.machine);
  }

  start(into: State, seed: number = this.level.seed): void {
    this.opening ??= new Opening(this.machine);
    this.opening.deal(wordsOf(into), seed);
  }

  copy(from: State, into: State): void {
    if (from !== into) wordsOf(into).set(wordsOf(from));
  }

  listMoves(state: State, out: Int32Array): number {
    return listMoves(this.machine, wordsOf(state), out);
  }

  play(from: State, move: number, into: State): void {
    playMove(this.machine, wordsOf(from), move, wordsOf(into), null);
  }

  playForEffects(from: State, move: number, into: State): MoveEffects {
    return playForEffects(this.machine, wordsOf(from), move, wordsOf(into));
  }

  swapOf(move: number): Swap {
    return swapOfMove(this.machine, move);
  }

  moveOf(swap: Swap): number {
    return moveOfSwap(this.machine, swap);
  }

  isWon(state: State): boolean {
    return isWon(this.machine, wordsOf(state));
  }

  score(state: State): number {
    return scoreOf(wordsOf(state));
  }

  movesLeft(state: State): number {
    const moves = wordsOf(state)[Head.MovesLeft];
    return moves < 0 ? Number.POSITIVE_INFINITY : moves;
  }

  setMovesLeft(state: State, moves: number): void {
    wordsOf(state)[Head.MovesLeft] = Number.isFinite(moves) ? moves : -1;
    workingBoard.set(wordsOf(state));
    if (shuffleIfDead(this.machine)) wordsOf(state).set(this.machine.working);
  }

  goalLeft(state: State, goal: number): number {
    return goalLeft(this.machine, wordsOf(state), this.machine.goals[goal]);
  }

  rows(state: State): string[] {
    return describeRows(this.machine, wordsOf(state));
  }

  goalEffort(state: State, goal: number): number {
    return goalEffort(this.machine, wordsOf(state), this.machine.goals[goal]);
  }

  countTargetClusters(state: State): number {
    return countTargetClusters(this.machine, wordsOf(state));
  }

  survey(state: State, counts: Survey, setUps: SetUps): void {
    survey(this.machine, wordsOf(state), counts, setUps);
  }

  countSetUps(state: State): SetUps {
    return countSetUps(this.machine, wordsOf(state));
  }

  createPacker(keepScore = false): Packer {
    return createPacker(this.machine, keepScore);
  }

  createDeadEndTest(): ((state: State) => boolean) | null {
    return deadEndTest(this.machine) as ((state: State) => boolean) | null;
  }

  dropMirroredMoves(state: State, moves: Int32Array, count: number): number {
    this.isSymmetric ??= playsSymmetrically(this.machine);
    return this.isSymmetric ? dropMirroredMoves(this.machine, wordsOf(state), moves, count) : count;
  }

  commutes(firstFootprint: number, secondFootprint: number): boolean {
    return commutes(this.machine, firstFootprint, secondFootprint);
  }

  createViewer(): (state: State) => OpenView {
    const blind = blindCopyOf(this.machine);
    const view = new BlindView(blind, new Int32Array(blind.stateSize), true);
    return (state) => {
      view.hidden = copyVisible(this.machine, wordsOf(state), blind, wordsOf(view.state));
      // The blind machine's queues have just changed.
      view.kernel.isSymmetric = null;
      return view;
    };
  }
}

class BlindView implements OpenView {
  readonly kernel: MachineKernel;
  readonly state: State;
  hidden: boolean;
  private readonly blind: Machine;

  constructor(blind: Machine, seen: Int32Array, hidden: boolean) {
    this.kernel = new MachineKernel(blind);
    this.state = seen as unknown as State;
    this.hidden = hidden;
    this.blind = blind;
  }

  sample(from: State, seed: number, into: State): void {
    this.kernel.copy(from, into);
    guessHidden(this.blind, wordsOf(into), seed);
  }

  withoutChance(from: State, into: State): void {
    this.kernel.copy(from, into);
    wordsOf(into)[Head.Flags] |= Flag.NoChance;
  }
}

export function createKernel(level: Level): Kernel {
  requireParsed(level);
  return new MachineKernel(compile(level, simd));
}

/** Makes `game.view()` ready to simulate from. */
export function openView(view: PlayerView): OpenView {
  if (!((view?.contents as ViewContents | undefined)?.seen instanceof Int32Array))
    throw new GemfallError('invalid-option', "expected a player's view, from game.view(); it cannot go through JSON");
  const { blind, seen } = view.contents as ViewContents;
  return new BlindView(assemble({ ...blind, simd }), seen.slice(), view.hidden);
}
