import { createGame, type Goal, type Level, type Swap } from '@gemfall/core';
import { createKernel } from '@gemfall/core/internal';
import { solveWork } from '../solve/solve.js';
import type { Work } from '../work/work.js';
import type { Accepted, GenerateJob, Rejection } from './request.js';

const BEAM_WIDTH = 48;
const PROOF_NODES = 3_000_000;
const PROOF_MEMORY_MB = 256;
/** A count that no line of play reaches, so that progress can be read off what is left. */
const OUT_OF_REACH = 1_000_000_000;
/** How much a step towards each goal is worth. Blockers and ingredients must all go, or the line is of no use. */
const GOAL_WEIGHTS: Partial<Record<Goal['type'], number>> = {
  score: 0.05,
  jelly: 2,
  break: 8,
  destroy: 16,
  ingredients: 30,
};

/** A line of exactly `length` moves that gets far with the goals, or null if play ends sooner. */
function* findStrongLine(level: Level, length: number): Work<never, Swap[] | null> {
  const kernel = createKernel(level);
  const moves = kernel.createMoveList();
  let beam = [{ state: kernel.createState(), line: [] as number[], left: 0 }];
  kernel.start(beam[0].state);
  for (let depth = 1; depth <= length && beam.length > 0; depth++) {
    const next: typeof beam = [];
    for (const parent of beam) {
      for (const move of moves.slice(0, kernel.listMoves(parent.state, moves))) {
        const state = kernel.createState();
        kernel.play(parent.state, move, state);
        const left = level.goals.reduce(
          (sum, { type }, goal) => sum + (GOAL_WEIGHTS[type] ?? 1) * kernel.goalLeft(state, goal),
          0,
        );
        next.push({ state, line: [...parent.line, move], left });
      }
      yield;
    }
    const best = next.sort((a, b) => a.left - b.left).slice(0, 2 * BEAM_WIDTH);
    beam = [...new Map(best.map((node) => [kernel.rows(node.state).join(), node])).values()].slice(0, BEAM_WIDTH);
  }
  return beam[0]?.line.map((move) => kernel.swapOf(move)) ?? null;
}

/** Keeps the jelly that the line cleared together with all its mirror images. */
function keepClearedJelly(
  { jelly, width, height }: Level,
  isCleared: (row: number, column: number) => boolean,
  flips: boolean,
): Level['jelly'] {
  const isKept = (row: number, column: number): boolean => isCleared(row, column) && isCleared(row, width - 1 - column);
  const kept = (layers: number, row: number, column: number): number =>
    isKept(row, column) && (!flips || isKept(height - 1 - row, column)) ? layers : 0;
  return jelly?.map((cells, row) => cells.map((layers, column) => kept(layers, row, column))) ?? null;
}

/** Asks for just what a strong line of play achieves, which makes a shorter solution unlikely. */
function* fitGoals(draft: Level, job: GenerateJob, length: number): Work<never, Level | null> {
  const goals = draft.goals.map((goal) => ('count' in goal ? { ...goal, count: OUT_OF_REACH } : goal));
  const line = yield* findStrongLine({ ...draft, goals }, length);
  if (!line) return null;
  const { board, goals: progress } = createGame({ ...draft, goals }, { moves: line }).state;
  const fitted = goals
    .map((goal, index) => ('count' in goal ? { ...goal, count: OUT_OF_REACH - progress[index].left } : goal))
    .filter((goal) => !('count' in goal) || (goal.count as number) >= draft.rules.minRun);
  const flips = (job.symmetry ?? 'mirror') !== 'mirror';
  const jelly = job.template
    ? draft.jelly
    : keepClearedJelly(draft, (row, column) => !board[row][column]?.jelly, flips);
  const isUnmet = progress.some(
    ({ type, left }, index) =>
      left > 0 && !('count' in goals[index]) && ['break', 'destroy', 'ingredients'].includes(type),
  );
  return isUnmet || fitted.length === 0 || jelly?.flat().every((layers) => layers === 0)
    ? null
    : { ...draft, jelly, goals: fitted };
}

/** Turns a filled draft into a puzzle whose shortest solution is proved to have `shortest` moves. */
export function* provePuzzle(
  draft: Level,
  isTunable: boolean,
  job: GenerateJob & { readonly shortest: number },
): Work<unknown, Accepted | Rejection> {
  const { shortest, nodes = PROOF_NODES } = job;
  // The proof holds for one deal, so players must get that one.
  const limited = { ...draft, moves: shortest, seed: draft.seed ?? 0, reseed: false };
  const level = isTunable ? yield* fitGoals(limited, job, shortest) : limited;
  const tooHard = { reason: `the goals cannot be met in ${shortest} moves` };
  if (!level) return tooHard;
  // A limit on nodes, not time, so that the same seed gives the same puzzle on any machine.
  const limits = { nodes, timeMs: Number.POSITIVE_INFINITY, memoryMb: PROOF_MEMORY_MB };
  const { status, optimal, moves } = yield* solveWork(level, { algorithm: 'astar', ...limits });
  if (status === 'unsolvable') return tooHard;
  if (!optimal) return { reason: `the proof of ${shortest} moves did not finish within ${nodes} nodes` };
  if (moves.length < shortest) return { reason: `the goals can be met in fewer than ${shortest} moves` };
  return {
    level: { ...level, moves: job.moves ?? shortest, par: shortest, stars: [] },
    verified: { shortest, solution: moves },
  };
}
