import { availableParallelism } from 'node:os';

export const MAX_JOBS = 256;
export const DEFAULT_JOBS: number = Math.min(availableParallelism(), MAX_JOBS);
