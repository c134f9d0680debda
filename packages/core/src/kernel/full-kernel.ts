import type { Abilities } from '../compile/abilities.js';
import type { Position } from '../level/position.js';
import type { MoveEffects } from './display/effects.js';
import type { AppraisalWeights, FullAppraiser } from './guesses/appraiser.js';
import type { SetUps } from './guesses/survey.js';
import type { Kernel, OpenView } from './kernel.js';
import type { State } from './state.js';

/** A kernel with the calls that only the solver makes. They may change in any release. */
export interface FullKernel extends Kernel {
  readonly abilities: Abilities;

  /**
   * Like `play` without the finale, and tells what happened. With `onlyCertain` it stops where chance first could have a
   * say, after one round and before any seeker flies, so `into` is good only for reading the score and the goals.
   */
  playForEffects(from: State, move: number, into: State, onlyCertain?: boolean): MoveEffects;
  /** The cell of the piece that a listed move is for, such as the gem that matches. */
  moverOf(state: State, move: number): Position;
  /** Changes the limit of a game in progress, and shuffles if that revives a dead board. */
  setMovesLeft(state: State, moves: number): void;
  /** Uses the booster that turns a plain gem, picked by chance, into a special. False if there is no such gem or special. */
  placeSpecial(state: State, special: string): boolean;
  /** The last move of the `playOut` that has just returned. */
  lastPlayedOut(): number;
  /** Adds one at `row * width + column` for each cell that an unmet goal points at, gems to collect aside. */
  countTargets(state: State, counts: Uint32Array): void;

  /** `goalLeft` weighted by difficulty. A guess, like the two below. */
  goalEffort(state: State, goal: number): number;
  countTargetClusters(state: State): number;
  countSetUps(state: State): SetUps;
  createAppraiser(weights: AppraisalWeights): FullAppraiser;

  /** Returns a test that is true only of states that can never be won, or null if the rules allow none. */
  createDeadEndTest(): ((state: State) => boolean) | null;
  /** Removes listed moves that only mirror others, where that is sound, and returns the new count. */
  dropMirroredMoves(state: State, moves: Int32Array, count: number): number;
  /** Whether two moves from one state, with these footprints, surely give the same state in either order. */
  commutes(firstFootprint: number, secondFootprint: number): boolean;

  /** Returns a function that shows states as a player sees them. Each call overwrites the view it returned before. */
  createViewer(): (state: State) => FullView;
}

export interface FullView extends OpenView {
  readonly kernel: FullKernel;
}
