import type { LevelFile } from '@gemfall/core';
import type { Kernel, State } from '@gemfall/core/internal';
import type { RunOptions, WorkEvent } from '../work/work.js';

export const ALGORITHMS = ['auto', 'bfs', 'astar', 'idastar', 'greedy', 'beam', 'mcts'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const HEURISTICS = ['goals', 'targets', 'clusters'] as const;
export type HeuristicName = (typeof HEURISTICS)[number];
/** Guesses the moves still needed. A result that used one is never marked optimal. */
export type Heuristic = (state: State, kernel: Kernel) => number;

export const ASSUMPTIONS = ['known', 'expected', 'best', 'worst'] as const;
export type Assumption = (typeof ASSUMPTIONS)[number];

/** Part of one search, for `helpSolve` on another thread. Pass it on as it is: it holds shared memory. */
export interface HelpJob {
  readonly level: LevelFile;
  readonly moves: readonly string[];
  readonly pass: unknown;
}

export interface SolveHelpers {
  /** How many other threads may join. */
  readonly count: number;
  /** Calls `helpSolve(job)` on another thread. It is used only once a level has proved hard. */
  run(job: HelpJob): Promise<void>;
}

export interface SolveOptions extends RunOptions<SolveProgress> {
  /** Default `auto`. */
  readonly algorithm?: Algorithm;
  /** Default 30,000; with `nodes` given, ten minutes, so that the node limit alone decides. */
  readonly timeMs?: number;
  /** A limit on simulated moves, which unlike time is reproducible. */
  readonly nodes?: number;
  /** For the search's own arrays. Default 1,024. */
  readonly memoryMb?: number;
  /** False turns the transposition table off. */
  readonly table?: boolean;
  /** Start after these moves; the result continues from them. */
  readonly moves?: readonly string[];
  /** Find the highest score within the move limit, among wins if the level has goals. */
  readonly maximizeScore?: boolean;
  readonly heuristic?: HeuristicName | Heuristic;
  /** Multiplies the heuristic, as in weighted A*. Above 1 it implies the `goals` heuristic if none is named. */
  readonly weight?: number;
  /** Seeds restarts, playouts and samples; never the level. */
  readonly seed?: number;
  readonly trace?: boolean;
  /** Default `known`: follow the level's own seed. */
  readonly assume?: Assumption;
  /** Refills to judge the level over, for any other assumption. Default 20, or 100 for `expected`. */
  readonly samples?: number;
  /** Threads that may share the proof in `auto` and `idastar`. Not used with `nodes`, a heuristic or `maximizeScore`. */
  readonly helpers?: SolveHelpers;
}

export interface SolveProgress {
  readonly depth: number;
  readonly nodes: number;
  /** States waiting in the open list, beam or tree. */
  readonly open: number;
  readonly tableHits: number;
  readonly lowerBound: number;
  readonly bestLength: number | null;
  readonly bestScore: number | null;
  readonly ms: number;
}

export interface SolveTrace {
  /** Simulated moves by the depth they led to, from 1. */
  readonly nodesByDepth: readonly number[];
  /** How often each whole value of the heuristic (or of `goals`, if none was used) came up. */
  readonly estimates: readonly { readonly value: number; readonly count: number }[];
}

export type StopReason = 'time' | 'nodes' | 'memory' | 'cancelled' | 'incomplete' | 'sampled';

export interface SolveResult {
  readonly status: 'solved' | 'unsolvable' | 'unknown';
  /** Replayed through the game before it is returned. Empty unless solved. */
  readonly moves: readonly string[];
  /** Proved: no shorter win exists, or with `maximizeScore` no higher score. */
  readonly optimal: boolean;
  /** Proved: no win takes fewer moves. */
  readonly lowerBound: number;
  readonly nodes: number;
  readonly ms: number;
  readonly algorithm: Algorithm;
  /** The score after `moves`. */
  readonly score: number | null;
  /** Whether the answer relies on chance that a player cannot see. */
  readonly usedSeed: boolean;
  /** Why there is no proof. */
  readonly reason?: StopReason;
  readonly trace?: SolveTrace;
  readonly assume?: Assumption;
  /** The refills actually judged. */
  readonly samples?: number;
  /** For `best` and `worst`: the seed with which `moves` replay. It deals the same opening board. */
  readonly levelSeed?: number;
  /**
   * For `expected`: the fair first move, the share of samples won by fair play after it, and its 95% interval.
   * There is no chance or interval if the limits allowed no sample.
   */
  readonly move?: string;
  readonly chance?: number;
  readonly interval?: readonly [number, number];
}

export type SolveEvent = WorkEvent<SolveProgress, SolveResult>;
