import type { Command } from 'commander';

/** In the order that --help shows them. Each module gives its command a description, options and an action. */
export const COMMANDS: Record<string, () => Promise<{ define(command: Command): void }>> = {
  solve: () => import('./solve/command.js'),
  hint: () => import('./hint.js'),
  play: () => import('./play/command.js'),
  replay: () => import('./replay.js'),
  review: () => import('./review/command.js'),
  audit: () => import('./audit.js'),
  check: () => import('./check.js'),
  analyze: () => import('./analyze/command.js'),
  compare: () => import('./compare/command.js'),
  tune: () => import('./tune/command.js'),
  calibrate: () => import('./calibrate/command.js'),
  generate: () => import('./generate/command.js'),
  convert: () => import('./convert/command.js'),
  init: () => import('./init.js'),
  serve: () => import('./serve/command.js'),
  studio: () => import('./studio/command.js'),
  worker: () => import('./worker.js'),
};
