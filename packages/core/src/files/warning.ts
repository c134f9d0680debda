import type { LevelWarning } from '../level/warning.js';

/** Tells the author of a guess that reading made, or of something that it left out. */
export type Warn = (line: number | undefined, message: string) => void;

const MOST_WARNINGS = 20;

export function collectInto(warnings: LevelWarning[]): Warn {
  return (line, message) => {
    if (warnings.length >= MOST_WARNINGS) return;
    warnings.push({ code: 'doubtful-reading', message: line ? `line ${line}: ${message}` : message, cells: [] });
  };
}
