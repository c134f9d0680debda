import type { Level } from '../level/level.js';
import type { Swap } from '../level/position.js';
import type { BuildName } from './builds.js';
import type { AppraisalWeights, Appraiser } from './guesses/appraiser.js';
import type { StateObserver } from './observer.js';
import type { Packer } from './proofs/packer.js';
import type { State } from './state.js';
import type { TurnFacts } from './turn-facts.js';

/** A bot that is simple enough to run inside the engine. */
export interface PlayoutBot {
  readonly seed: number;
  /** It stops when the tally has this many moves. */
  readonly limit: number;
  /** It plays this share of its moves by `appraiser.rateMoves` under a guessed refill, and the rest at random. */
  readonly greedy?: { readonly share: number; readonly appraiser: Appraiser };
  /** Counts its moves at `row * width + column`. */
  readonly heat?: Uint32Array;
}

/** Sums over the moves of a game, to which `playOut` adds. */
export interface PlayoutTally {
  movesPlayed: number;
  legalMoves: number;
  cleared: number;
  rounds: number;
  shuffles: number;
  /** Moves simulated in deciding. */
  nodes: number;
}

/** What `findShortWin` found. The object is reused. */
export interface ShortWinResult {
  /** The first win met, or null. */
  line: number[] | null;
  /** Moves simulated. */
  nodes: number;
  /** Whether any line reached a second move, so that a longer one might win. */
  isOpen: boolean;
}

/** A level compiled for simulation. Playing and listing moves allocate nothing and check nothing. */
export interface Kernel {
  readonly level: Level;
  /** Which build of the engine it runs on. Both play the same games. */
  readonly build: BuildName;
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
  /** Lists the board's moves in rising order and returns their number. Of the ways to end a game, it heeds only `isLost`. */
  listMoves(state: State, out: Int32Array): number;
  /** Plays a listed move. `into` may be `from`. */
  play(from: State, move: number, into: State): void;
  /**
   * Plays a bot's moves in place, for a millisecond or two or until the game is over, and returns how many. A greedy move
   * is left to the caller where it would take longer than that, or where a queue or a plugin hides what it must not see.
   */
  playOut(state: State, bot: PlayoutBot, tally: PlayoutTally): number;
  /** For a tap, `from` and `to` are the same cell. */
  swapOf(move: number): Swap;
  /** The number for a swap of two neighbours on the board, or for a tap. */
  moveOf(swap: Swap): number;

  isWon(state: State): boolean;
  /** Whether a countdown has run out. */
  isLost(state: State): boolean;
  score(state: State): number;
  /** Infinity when there is no limit. */
  movesLeft(state: State): number;
  /** What is left of `level.goals[goal]`: gems, points, layers or ingredients. */
  goalLeft(state: State, goal: number): number;
  /** The board as a level file draws it. */
  rows(state: State): string[];

  createAppraiser(weights: AppraisalWeights): Appraiser;

  /** The score is packed if a goal needs it or `keepScore` asks for it. */
  createPacker(keepScore?: boolean): Packer;
  /**
   * Looks for a win by one of the first `count` moves, which are in rising order, and at most one more.
   * It gives up, returning null, rather than simulate more than `maxNodes` moves or work for over a few milliseconds.
   */
  findShortWin(state: State, moves: Int32Array, count: number, maxNodes: number): Readonly<ShortWinResult> | null;

  /** Gives states and moves as numbers, for training agents. */
  createObserver(): StateObserver;
}

/** A player's view, ready to simulate from. Hints and bots get nothing else, so they cannot peek. */
export interface OpenView {
  readonly kernel: Kernel;
  readonly state: State;
  /** Whether anything to come is out of sight. If not, `kernel` plays `state` as the real game will, up to its finale. */
  readonly hidden: boolean;
  /**
   * Copies a state of this view, with one possible future, chosen by `seed`, in place of all that is hidden.
   * Given a state of the real game, it gives one with fresh chance, which the real kernel plays with its own queues.
   */
  sample(from: State, seed: number, into: State): void;
  /** Copies a state of this view so that nothing hidden ever enters: cells stay empty instead. */
  withoutChance(from: State, into: State): void;
}
