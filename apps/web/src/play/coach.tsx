import type { Level } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { describeAim, metaText } from './narration.js';

interface CoachProps {
  readonly level: Level;
  readonly hint: Hint | null;
  /** A hint has been asked for, and should have come by now. */
  readonly isLate: boolean;
  readonly isQuiet: boolean;
}

/** What the level teaches or asks. A hint covers it rather than replacing it, so that the board does not shift. */
export function Coach({ level, hint, isLate, isQuiet }: CoachProps): ReactNode {
  return (
    <div className="advice-place">
      {!isQuiet && (
        <p className={hint || isLate ? 'advice covered' : 'advice'}>
          {metaText(level, 'teaches') ?? describeAim(level)}
        </p>
      )}
      <div role="status" aria-label="Advice">
        {isLate && !hint && <p className="advice">The hint is slow to come. You can play on meanwhile.</p>}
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
