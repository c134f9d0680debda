import { createSolverClient } from '@gemfall/worker';

export const solver = createSolverClient();
