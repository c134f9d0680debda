import type { ReactNode } from 'react';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import type { Deleted } from '../protocol.js';
import { restore } from './pack.js';

const CAUSES: Record<Deleted['cause'], string> = {
  deleted: 'Deleted',
  replaced: 'Changed on disk, then replaced',
  unsaved: 'An edit that gave way',
};

export function DeletedDialog({ deleted, onClose }: { deleted: readonly Deleted[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Deleted levels" className="studio-dialog wide" onClose={onClose}>
      <p className="muted">A level comes back beside any file that now has its name.</p>
      <ul className="entries">
        {deleted.map(({ id, file, time, cause }) => (
          <li key={id} className="row">
            <p>
              <strong>{file}</strong>
              <small className="muted">
                {CAUSES[cause]}, {new Date(time).toLocaleString()}
              </small>
            </p>
            <Button aria-label={`Bring back ${file}`} onClick={() => restore([id])}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
