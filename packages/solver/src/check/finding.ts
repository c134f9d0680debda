import { type LevelWarning, makePosition, type Position } from '@gemfall/core';
import type { CellMap } from './cell-map.js';

export type FindingCode =
  | LevelWarning['code']
  | 'no-opening-move'
  | 'never-refills'
  | 'unreachable-jelly'
  | 'unreachable-crate'
  | 'unreachable-blocker'
  | 'unreachable-paint'
  | 'idle-spawner'
  | 'min-over-max'
  | 'instant-countdown'
  | 'par-over-limit'
  | 'needs-blast'
  | 'stuck-ingredient'
  | 'short-supply'
  | 'endless-clear'
  | 'endless-loop'
  | 'empty-goal';

export interface Finding {
  readonly code: FindingCode;
  /** An error is certain: the level cannot be played or cannot be won. A warning may be what the designer meant. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** In reading order. Empty where the fault is that something is missing. */
  readonly cells: readonly Position[];
}

const MAX_NAMED_CELLS = 12;

/** Makes a finding whose message ends with the names of its cells. */
export function findingAt(
  map: CellMap,
  cells: readonly number[],
  code: FindingCode,
  isError: boolean,
  text: string,
): Finding {
  const positions = [...new Set(cells)].sort((a, b) => a - b).map((cell) => map.positionOf(cell));
  const names = positions.slice(0, MAX_NAMED_CELLS).map(makePosition).join(' ');
  const more = positions.length > MAX_NAMED_CELLS ? ` and ${positions.length - MAX_NAMED_CELLS} more` : '';
  const message = names ? `${text}: ${names}${more}` : text;
  return { code, severity: isError ? 'error' : 'warning', message, cells: positions };
}
