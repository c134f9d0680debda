import type { ErrorCode, SavedGame, Snapshot } from '@gemfall/core';
import type {
  Analysis,
  AnalysisProgress,
  AnalyzeOptions,
  BotName,
  GeneratedLevel,
  GenerateOptions,
  GenerateProgress,
  Hint,
  HintOptions,
  Review,
  ReviewOptions,
  RunOptions,
  SnapshotHint,
  SolveOptions,
  SolveProgress,
  SolveResult,
} from '@gemfall/solver';

export type WorkerHintOptions = HintOptions & { readonly signal?: AbortSignal };

/** The solver's options, less those that are functions and so cannot reach another thread. */
export interface WorkerSolveOptions extends Omit<SolveOptions, 'heuristic' | 'helpers'> {
  readonly heuristic?: Extract<SolveOptions['heuristic'], string>;
}

export type WorkerAnalyzeOptions = Omit<AnalyzeOptions, 'helpers' | 'bot'> & { readonly bot?: BotName };

export type WorkerGenerateOptions = Omit<GenerateOptions, 'helpers' | 'onLevel' | 'plugins' | 'bot'> & {
  readonly bot?: BotName;
};

export type WorkerReviewOptions = Omit<ReviewOptions, 'moves' | 'bot'> & { readonly bot?: BotName };

interface Job<Options, Progress, Result, Saved = SavedGame> {
  /** A level travels as a saved game, which pins its plugins: the worker may hold more than the level uses. */
  readonly request: { readonly saved: Saved; readonly options: Omit<Options, keyof RunOptions<Progress>> };
  readonly progress: Progress;
  readonly result: Result;
}

export interface Jobs {
  readonly hint: Job<WorkerHintOptions, never, Hint>;
  readonly hintSnapshot: {
    readonly request: { readonly snapshot: Snapshot<string>; readonly options: HintOptions };
    readonly progress: never;
    readonly result: SnapshotHint;
  };
  readonly solve: Job<WorkerSolveOptions, SolveProgress, SolveResult>;
  readonly analyze: Job<WorkerAnalyzeOptions, AnalysisProgress, Analysis>;
  readonly review: Job<WorkerReviewOptions, Review, Review>;
  readonly generate: Job<
    Omit<WorkerGenerateOptions, 'template'>,
    GenerateProgress,
    GeneratedLevel[],
    SavedGame | undefined
  >;
}

export type JobName = keyof Jobs;

/** Comlink keeps only the name and message of an error, so a GemfallError is returned as data. */
export type Outcome =
  { readonly result: unknown } | { readonly fault: { readonly code: ErrorCode; readonly message: string } };

/** What the worker exposes through Comlink. */
export interface Service {
  run(call: number, job: JobName, request: Jobs[JobName]['request']): Promise<Outcome>;
  cancel(call: number): void;
  ping(): void;
}

/** Posted on Comlink's own port, which ignores them, so that no progress can arrive after its result. */
export type Notice =
  { readonly notice: 'ready' } | { readonly notice: 'progress'; readonly call: number; readonly progress: unknown };
