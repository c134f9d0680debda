import { type Level, type Position, parsePosition } from '@gemfall/core';
import { checkLevel, type Finding } from '@gemfall/solver';
import { messageOf } from '../../app/notices.js';
import { wornSkinWarnings } from '../../art/skin.js';
import type { Draft } from '../draft/draft.js';
import { verdictOn } from '../draft/verdict.js';

export type Remark = Pick<Finding, 'severity' | 'message' | 'cells'>;

export interface Review {
  /** Null while the draft is not a valid level. */
  readonly level: Level | null;
  readonly remarks: readonly Remark[];
}

const cellsNamedIn = (message: string): Position[] => (message.match(/\b[a-z][1-9]\d?\b/g) ?? []).map(parsePosition);

/** A stored draft that made the check fail would otherwise take the editor down each time it opened. */
function findingsOf(level: Level): readonly Remark[] {
  try {
    return checkLevel(level);
  } catch (error) {
    return [{ severity: 'warning', message: `it could not be checked: ${messageOf(error)}`, cells: [] }];
  }
}

/** What `gemfall check` would say about the draft's file. */
export function review(draft: Draft): Review {
  const { level, fault } = verdictOn(draft);
  const found: readonly Remark[] = level
    ? findingsOf(level)
    : [{ severity: 'error', message: fault, cells: cellsNamedIn(fault) }];
  return {
    level,
    remarks: [
      ...found,
      ...wornSkinWarnings(draft.rules).map((message): Remark => ({ severity: 'warning', message, cells: [] })),
    ],
  };
}
