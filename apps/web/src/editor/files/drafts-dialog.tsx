import { type ReactNode, useState } from 'react';
import { counted } from '../../board/describe.js';
import { Button, IconButton } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Drawing } from '../canvas/drawing.js';
import { desk } from '../draft/desk.js';
import { blankDraft, type Draft, titleOf } from '../draft/draft.js';

const summaryOf = ({ width, height, moves }: Draft): string =>
  `${width} × ${height}, ${moves === null ? 'no move limit' : counted(moves, 'move')}`;

export function DraftsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [drafts] = useState(() => desk.drafts());
  const [{ draft: current }] = drafts;
  const closing = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  return (
    <Dialog title="Drafts" className="editor-dialog" onClose={onClose}>
      <ul className="drafts">
        {drafts.map((shelved) => {
          const isOpen = shelved.draft === current;
          return (
            <li key={shelved.slot}>
              <button type="button" aria-current={isOpen} onClick={closing(() => isOpen || desk.open(shelved))}>
                <span className="thumbnail">
                  <Drawing draft={shelved.draft} />
                </span>
                <span>
                  <strong>{titleOf(shelved.draft)}</strong> <span className="muted">{summaryOf(shelved.draft)}</span>
                </span>
              </button>
              <IconButton
                icon="trash"
                label={`Delete ${titleOf(shelved.draft)}`}
                variant="quiet"
                onClick={closing(() => desk.remove(shelved))}
              />
            </li>
          );
        })}
      </ul>
      <div className="pair">
        <Button variant="primary" icon="plus" onClick={closing(() => desk.add(blankDraft()))}>
          New draft
        </Button>
        <Button onClick={closing(() => desk.add(current))}>Duplicate</Button>
      </div>
    </Dialog>
  );
}
