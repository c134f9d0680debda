import type { ReactNode } from 'react';
import { counted } from '../board/describe.js';
import { movesPlayed } from '../boosters/boosters.js';
import { Button, IconButton } from '../controls/button.js';
import type { Attempt } from './attempt.js';

interface ResumeOfferProps {
  readonly attempt: Attempt;
  readonly onResume: () => void;
  readonly onDismiss: () => void;
}

export function ResumeOffer({ attempt, onResume, onDismiss }: ResumeOfferProps): ReactNode {
  return (
    <fieldset className="replay" aria-label="Your earlier game">
      <p>
        <small>Your own game</small> <strong>{counted(movesPlayed(attempt.state), 'move')} in</strong>
      </p>
      <Button variant="primary" onClick={onResume}>
        Resume
      </Button>
      <IconButton icon="close" label="Stay with the link" variant="quiet" onClick={onDismiss} />
    </fieldset>
  );
}
