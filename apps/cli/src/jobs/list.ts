/**
 * The work that can run on any thread or queue worker. Each module exports `run(input, context)`, whose input and
 * output survive structured cloning. A thread runs one task at a time and loads only the modules it is asked for.
 */
export const TASKS = {
  solve: () => import('../commands/solve/task.js'),
  helpSolve: () => import('../commands/solve/help-task.js'),
  analyze: () => import('../commands/analyze/task.js'),
  generate: () => import('../commands/generate/task.js'),
} satisfies Record<string, () => Promise<{ run(input: never, context: never): unknown }>>;
