export { type ClientOptions, createSolverClient, type SolverClient } from './client/client.js';
export { WorkerError } from './client/connection.js';
export type {
  WorkerAnalyzeOptions,
  WorkerGenerateOptions,
  WorkerHintOptions,
  WorkerReviewOptions,
  WorkerSolveOptions,
} from './protocol.js';
