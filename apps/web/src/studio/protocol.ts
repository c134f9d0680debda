// What the page and `gemfall studio` say to each other. They are built and shipped together, so it has no version.
import type { LevelFile } from '@gemfall/core';

/** The lowest and highest win rate. */
export type Band = readonly [number, number];

export interface Figure {
  readonly winRate: number;
  readonly interval: Band;
  readonly hasLoss: boolean;
}

export interface Remark {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

/** What is known so far of one file. */
export interface Reading {
  /** From the folder, with forward slashes. */
  readonly file: string;
  /** Changes with the file's bytes. */
  readonly revision: string;
  /** Changes with the level that they are read as, which the project has a say in. */
  readonly content: string;
  readonly name: string;
  readonly moves: number | null;
  /** Why it cannot be read. */
  readonly fault: string | null;
  readonly remarks: readonly Remark[];
  /** Missing until it is measured, and null for a level that cannot be: it has a fault or no goal. */
  readonly figure?: Figure | null;
}

export interface Outline {
  readonly folder: string;
  /** Tells this folder from any other. */
  readonly id: string;
  /** In the pack's order. */
  readonly files: readonly string[];
  readonly targets: Readonly<Record<string, Band>>;
  readonly bot: string;
  readonly games: number;
  /** What is wrong with the project file. */
  readonly fault: string | null;
  readonly deleted: readonly Deleted[];
}

/** A version of a file that was deleted or replaced, and can be brought back. */
export interface Deleted {
  readonly id: string;
  readonly file: string;
  readonly time: number;
  readonly cause: 'deleted' | 'replaced' | 'unsaved';
}

export interface News {
  /** To send with the next question. */
  readonly stamp: number;
  readonly outline?: Outline;
  readonly readings: readonly Reading[];
}

/** A level as it was on disk when it was opened. */
export interface Opened {
  readonly revision: string;
  readonly content: string;
  /** The file itself, in Base64. An edit is written into these bytes, whatever has become of the file since. */
  readonly bytes: string;
  readonly level: LevelFile;
}

export interface Edit {
  readonly file: string;
  readonly base: Pick<Opened, 'revision' | 'bytes'>;
  readonly level: LevelFile;
}

export interface Line {
  readonly mark: ' ' | '-' | '+';
  readonly text: string;
}

/** What tuning would do to a level. It has an edit only if that brings the level to its target. */
export interface Proposal {
  readonly summary: string;
  readonly before: number | null;
  readonly after: number | null;
  readonly edit: Edit | null;
  readonly lines: readonly Line[];
}

/** The settings of the game that the page takes on before it draws anything. */
export interface Setup {
  readonly skin: unknown;
  /** Addresses of modules, from the page's. */
  readonly plugins: readonly string[];
  readonly warnings: readonly string[];
}

/** Each call is a POST of `[0]` to `api/NAME`, answered by `[1]`, or else by `{ fault }`. */
export interface Calls {
  setup: [Record<string, never>, Setup];
  /** `watching` are the files on screen, which are read and measured first. */
  news: [{ since: number; watching: readonly string[] }, News];
  open: [{ file: string }, Opened];
  /** Answers null, and writes nothing, if the file is no longer the one that was opened. */
  save: [Edit, Opened | null];
  /** Ends such a conflict. The version that gives way goes among the deleted ones. */
  settle: [Edit & { keep: 'mine' | 'theirs' | 'both' }, { file: string }];
  remove: [{ files: readonly string[] }, { ids: readonly string[] }];
  restore: [{ ids: readonly string[] }, { files: readonly string[] }];
  move: [{ files: readonly string[]; before: string | null }, null];
  aim: [{ files: readonly string[]; band: Band }, null];
  tune: [{ file: string; band: Band; vary: readonly string[] }, Proposal];
  generate: [{ like: string | null; band: Band; seed: number }, { level: LevelFile; winRate: number }];
  add: [{ after: string | null; levels: readonly { level: LevelFile; band: Band }[] }, { files: readonly string[] }];
  copy: [{ file: string }, { files: readonly string[] }];
  loss: [{ file: string }, { level: LevelFile; moves: readonly string[] }];
}
