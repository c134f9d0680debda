import type { LevelFile } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Picture } from '../pack/picture.js';
import type { Calls } from '../protocol.js';

interface ConflictProps {
  readonly file: string;
  readonly mine: LevelFile;
  /** Missing if the file cannot be read. */
  readonly theirs?: LevelFile;
  /** It was deleted or renamed. */
  readonly isGone: boolean;
  readonly onSettle: (keep: Calls['settle'][0]['keep']) => void;
  readonly onClose: () => void;
}

function differingKeys(a: LevelFile, b: LevelFile): string[] {
  const keys = Object.keys({ ...a, ...b }) as (keyof LevelFile)[];
  return keys.filter((key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]));
}

export function ConflictDialog({ file, mine, theirs, isGone, onSettle, onClose }: ConflictProps): ReactNode {
  if (isGone)
    return (
      <Dialog title={`${file} is no longer on disk`} className="studio-dialog" onClose={onClose}>
        <p className="muted">If you discard your version, it goes under Deleted, and can be brought back.</p>
        <Button variant="primary" onClick={() => onSettle('mine')} data-autofocus>
          Save it under that name
        </Button>
        <Button onClick={() => onSettle('theirs')}>Discard mine</Button>
      </Dialog>
    );
  return (
    <Dialog title={`${file} has changed on disk`} className="studio-dialog" onClose={onClose}>
      <div className="pair">
        {Object.entries({ Yours: mine, 'On disk': theirs }).map(([caption, data]) => (
          <figure key={caption}>
            <figcaption>{caption}</figcaption>
            <div className="picture">{data ? <Picture data={data} /> : 'It cannot be read'}</div>
          </figure>
        ))}
      </div>
      <p className="muted">
        {theirs && `They differ in: ${differingKeys(mine, theirs).join(', ')}. `}A version that you do not keep goes
        under Deleted, and can be brought back.
      </p>
      <Button variant="primary" onClick={() => onSettle('both')} data-autofocus>
        Keep both
      </Button>
      <div className="pair">
        <Button onClick={() => onSettle('mine')}>Keep mine</Button>
        <Button onClick={() => onSettle('theirs')}>Keep the disk's</Button>
      </div>
    </Dialog>
  );
}
