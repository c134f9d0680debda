import { type ReactNode, useState } from 'react';
import { BackupButtons } from '../../app/backup-buttons.js';
import { useSubject } from '../../app/use-subject.js';
import { counted } from '../../board/describe.js';
import { Button, IconButton } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Icon } from '../../controls/icon.js';
import { revision$ } from '../../storage/records.js';
import { Drawing } from '../canvas/drawing.js';
import { blankDraft, titleOf } from '../draft/draft.js';
import { type DamagedDraft, isDraftUnsaved, type ShelvedDraft } from '../draft/shelf.js';
import { storedDesk } from '../draft/stored-desk.js';
import { MendDialog } from './mend-dialog.js';

function summaryOf(shelved: ShelvedDraft): string {
  if ('fault' in shelved) return 'Needs mending';
  const { width, height, moves } = shelved.draft;
  const limit = moves === null ? 'no move limit' : counted(moves, 'move');
  return `${width} × ${height}, ${limit}${isDraftUnsaved(shelved.id) ? ', not saved' : ''}`;
}

export function DraftsDialog({ onClose }: { onClose: () => void }): ReactNode {
  useSubject(revision$);
  const { draft } = useSubject(storedDesk.history$);
  const [mending, setMending] = useState<DamagedDraft | null>(null);
  const closing = (action: () => unknown) => (): void => {
    onClose();
    action();
  };
  if (mending) return <MendDialog damaged={mending} onClose={onClose} />;
  return (
    <Dialog title="Drafts" className="editor-dialog" onClose={onClose}>
      <ul className="drafts">
        {storedDesk.drafts().map((shelved) => {
          const isSound = 'draft' in shelved;
          const title = titleOf(isSound ? shelved.draft : shelved);
          return (
            <li key={shelved.id}>
              <button
                type="button"
                aria-current={shelved.id === storedDesk.id}
                onClick={isSound ? closing(() => storedDesk.open(shelved.id)) : () => setMending(shelved)}
              >
                <span className="thumbnail">{isSound ? <Drawing draft={shelved.draft} /> : <Icon name="alert" />}</span>
                <span>
                  <strong>{title}</strong> <span className="muted">{summaryOf(shelved)}</span>
                </span>
              </button>
              <IconButton
                icon="trash"
                label={`Delete ${title}`}
                variant="quiet"
                onClick={closing(() => storedDesk.remove(shelved.id))}
              />
            </li>
          );
        })}
      </ul>
      <div className="pair">
        <Button variant="primary" icon="plus" onClick={closing(() => storedDesk.add(blankDraft()))}>
          New draft
        </Button>
        <Button onClick={closing(() => storedDesk.add(draft))}>Duplicate</Button>
      </div>
      <BackupButtons />
    </Dialog>
  );
}
