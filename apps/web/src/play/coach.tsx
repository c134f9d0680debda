import type { Level } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { describeAim, metaText } from './narration.js';

/** What the level teaches or asks. A hint covers it rather than replacing it, so that the board does not shift. */
export function Coach({ level, hint, isQuiet }: { level: Level; hint: Hint | null; isQuiet: boolean }): ReactNode {
  return (
    <div className="advice-place">
      {!isQuiet && (
        <p className={hint ? 'advice covered' : 'advice'}>{metaText(level, 'teaches') ?? describeAim(level)}</p>
      )}
      <div role="status" aria-label="Advice">
        {hint && (
          <p className="advice hinted">
            <strong>{hint.move}</strong> {hint.reason}.
            {hint.outlook === 'unwinnable' && ' This position can no longer be won: undo or restart.'}
          </p>
        )}
      </div>
    </div>
  );
}
