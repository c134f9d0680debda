import { createSolverClient, type SolverClient } from '@gemfall/worker';

export let solver: SolverClient = createSolverClient();

/** For a page whose levels have plugins. Call it before anything is drawn. */
export function solveWith(createWorker: () => Worker): void {
  solver = createSolverClient({ createWorker });
}
