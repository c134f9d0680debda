import { type Game, type Level, plainSnapshot, type SavedGame, type Snapshot } from '@gemfall/core';
import type {
  Analysis,
  AnalysisProgress,
  GeneratedLevel,
  GenerateProgress,
  Hint,
  Review,
  SnapshotHint,
  SolveProgress,
  SolveResult,
  WorkEvent,
} from '@gemfall/solver';
import type { Observable } from 'rxjs';
import { createFullWorker, createHintWorker } from '../create-worker.js';
import type {
  WorkerAnalyzeOptions,
  WorkerGenerateOptions,
  WorkerHintOptions,
  WorkerReviewOptions,
  WorkerSolveOptions,
} from '../protocol.js';
import { checkedOptions, requireGame } from './arguments.js';
import { Lane } from './lane.js';
import { observe } from './observe.js';
import { savedGame, savedLevel } from './portable.js';
import { abortError, followSignal, untilAborted } from './signals.js';

export interface ClientOptions {
  /** Starts a module worker whose script calls `serveSolver`. Needed only for plugins that hold code. */
  readonly createWorker?: () => Worker;
}

/** The solver's calls, run in workers. Each observable starts on subscribing and stops on unsubscribing. */
export interface SolverClient {
  /**
   * A fair hint, from a worker that runs nothing else. It rejects with an AbortError as soon as a newer hint is
   * asked for or, when given a live game, as soon as that game's position changes.
   */
  hint(game: Game | SavedGame, options?: WorkerHintOptions): Promise<Hint>;
  /** The same for a position from a game of your own. It too gives way to a newer hint. */
  hintSnapshot<Value>(snapshot: Snapshot<Value>, options?: WorkerHintOptions): Promise<SnapshotHint>;
  /** An abort resolves with the reason `cancelled` and the best solution so far. */
  solve(level: Level, options?: WorkerSolveOptions): Promise<SolveResult>;
  solve$(level: Level, options?: WorkerSolveOptions): Observable<WorkEvent<SolveProgress, SolveResult>>;
  analyze(level: Level, options?: WorkerAnalyzeOptions): Promise<Analysis>;
  analyze$(level: Level, options?: WorkerAnalyzeOptions): Observable<WorkEvent<AnalysisProgress, Analysis>>;
  generate(options?: WorkerGenerateOptions): Promise<GeneratedLevel[]>;
  generate$(options?: WorkerGenerateOptions): Observable<WorkEvent<GenerateProgress, GeneratedLevel[]>>;
  /** Judges a game's moves so far. Its progress is the review as it fills in. */
  review(game: Game | SavedGame, options?: WorkerReviewOptions): Promise<Review>;
  review$(game: Game | SavedGame, options?: WorkerReviewOptions): Observable<WorkEvent<Review, Review>>;
  /** Starts the hint worker now, so that the first hint does not wait for its script. */
  warmUp(): void;
  /** Ends the workers. Pending calls reject with an AbortError, and later ones with an InvalidStateError. */
  dispose(): void;
}

/** Aborts `controller` when the game leaves its present position, until the returned function is called. */
function followGame(game: Game, controller: AbortController): () => void {
  const asked = game.state;
  const subscription = game.state$.subscribe(() => {
    if (game.state !== asked) controller.abort(abortError('the position changed before the hint was ready'));
  });
  return () => subscription.unsubscribe();
}

/** No worker starts until it is needed. */
export function createSolverClient(input: ClientOptions = {}): SolverClient {
  const { createWorker } = checkedOptions(input);
  const hints = new Lane(createWorker ?? createHintWorker);
  const longJobs = new Lane(createWorker ?? createFullWorker);
  let latestHint: AbortController | undefined;

  /** Runs a hint in place of the last. `game` is a live one to follow. */
  async function replaceHint<Result>(
    callerSignal: AbortSignal | undefined,
    game: Game | null,
    start: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result> {
    latestHint?.abort(abortError('a newer hint was asked for'));
    latestHint = new AbortController();
    const { signal } = latestHint;
    const releases = [followSignal(callerSignal, latestHint), ...(game ? [followGame(game, latestHint)] : [])];
    try {
      return await untilAborted(signal, () => start(signal));
    } finally {
      for (const release of releases) release();
    }
  }

  const client: SolverClient = {
    async hint(game, given = {}) {
      requireGame(game);
      const { signal: callerSignal, ...options } = checkedOptions(given);
      const isLive = 'state$' in game;
      const saved = savedGame(game);
      return replaceHint(callerSignal, isLive ? game : null, (signal) =>
        hints.connect().run('hint', { saved, options }, { signal }),
      );
    },
    async hintSnapshot(original, given = {}) {
      const snapshot = plainSnapshot(original);
      const { signal: callerSignal, ...options } = checkedOptions(given);
      return replaceHint(callerSignal, null, (signal) =>
        hints.connect().run('hintSnapshot', { snapshot, options }, { signal }),
      );
    },
    async solve(level, given = {}) {
      const { signal, onProgress, ...options } = checkedOptions(given);
      return longJobs.connect().run('solve', { saved: savedLevel(level), options }, { signal, onProgress });
    },
    solve$: (level, options = {}) => observe(options, (controls) => client.solve(level, { ...options, ...controls })),
    async analyze(level, given = {}) {
      const { signal, onProgress, ...options } = checkedOptions(given);
      return untilAborted(signal, () =>
        longJobs.connect().run('analyze', { saved: savedLevel(level), options }, { signal, onProgress }),
      );
    },
    analyze$: (level, options = {}) =>
      observe(options, (controls) => client.analyze(level, { ...options, ...controls })),
    async generate(given = {}) {
      const { signal, onProgress, template, ...options } = checkedOptions(given);
      return untilAborted(signal, () =>
        longJobs
          .connect()
          .run('generate', { saved: template && savedLevel(template), options }, { signal, onProgress }),
      );
    },
    generate$: (options = {}) => observe(options, (controls) => client.generate({ ...options, ...controls })),
    async review(game, given = {}) {
      requireGame(game);
      const { signal, onProgress, ...options } = checkedOptions(given);
      const saved = savedGame(game);
      return untilAborted(signal, () => longJobs.connect().run('review', { saved, options }, { signal, onProgress }));
    },
    review$: (game, options = {}) => observe(options, (controls) => client.review(game, { ...options, ...controls })),
    warmUp: () => void hints.connect(),
    dispose() {
      hints.dispose();
      longJobs.dispose();
    },
  };
  return client;
}
