import { GemfallError, type Level, makeLevel, parseLevel } from '@gemfall/core';
import { notify } from '../../app/notices.js';
import type { Draft } from './draft.js';
import { explainRefusal } from './refusals.js';

/** Core's own verdict on a draft: the playable level, or why there is none. */
export function verdictOn(draft: Draft): { level: Level | null; fault: string } {
  try {
    return { level: parseLevel(makeLevel(draft), { plugins: draft.plugins }), fault: '' };
  } catch (error) {
    if (error instanceof GemfallError) return { level: null, fault: explainRefusal(error, draft) };
    throw error;
  }
}

/** Does something that needs a playable level, or says why it cannot. */
export function withLevel(draft: Draft, action: (level: Level) => void): void {
  const { level, fault } = verdictOn(draft);
  if (level) action(level);
  else notify(`Fix the marked cells first: ${fault}.`);
}
