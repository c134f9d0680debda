import type { LevelFile } from '../level/make-level.js';

/** Another program's way of storing a level. Both functions see `\n` line ends, and throw an Error to refuse. */
export interface LevelFormat {
  /** What `--from` and a project's `files.from` call it. */
  readonly name: string;
  /** Of its files, with no dot. */
  readonly extension: string;
  /** The rules of the game that it comes from. A project's rules are changes to these. */
  readonly rules?: LevelFile['rules'];
  /** Keys that `write` may adjust to fit the others, such as a star that is also the goal. */
  readonly derived?: readonly string[];
  /** The level's data, as a JSON level would hold it. */
  read(text: string, warn: (message: string) => void): unknown;
  /**
   * The file for a whole level, keeping what it can of `original`, if there is one. It may leave out what it has no
   * place for: the result is read back, and refused if it is another level.
   */
  write?(level: LevelFile, original?: string): string;
}
