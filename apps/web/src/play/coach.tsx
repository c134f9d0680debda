import type { Level } from '@gemfall/core';
import type { Hint } from '@gemfall/solver';
import type { ReactNode } from 'react';
import { describeAim, metaText } from './narration.js';

/** The line beside the board: a hint if there is one, else what the level teaches or asks. */
export function Coach({ level, hint, isQuiet }: { level: Level; hint: Hint | null; isQuiet: boolean }): ReactNode {
  return (
    <div role="status" aria-label="Advice">
      {hint ? (
        <p className="advice hinted">
          <strong>{hint.move}</strong> {hint.reason}.
          {hint.outlook === 'unwinnable' && ' This position can no longer be won: undo or restart.'}
        </p>
      ) : (
        !isQuiet && <p className="advice">{metaText(level, 'teaches') ?? describeAim(level)}</p>
      )}
    </div>
  );
}
