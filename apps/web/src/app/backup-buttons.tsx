import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { counted } from '../board/describe.js';
import { Button } from '../controls/button.js';
import { MAX_BACKUP_BYTES, makeBackup, type Restored, restoreBackup } from '../storage/backup.js';
import { download } from './download.js';
import { messageOf, notify } from './notices.js';

function describe({ drafts, results, games, clashes, isSaved }: Restored): string {
  const added = `${counted(drafts, 'draft')}, ${counted(results, 'result')} and ${counted(games, 'unfinished game')}`;
  return [
    isSaved
      ? `Restored ${added}.`
      : `Read ${added}, but storage is full or turned off, so not all of it is saved. Keep the file.`,
    clashes > 0 ? ` Left out ${counted(clashes, 'game')}, since you have another of the same level under way.` : '',
  ].join('');
}

/** Saves all drafts and progress as one file, and reads such a file back. */
export function BackupButtons(): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState('A browser can clear its storage. A backup holds all drafts and progress.');

  async function restore(file: File): Promise<void> {
    try {
      if (file.size > MAX_BACKUP_BYTES) throw new RangeError('this is too large to be a Gemfall backup');
      const text = await file.text();
      const restored = describe(flushSync(() => restoreBackup(text)));
      // A restored game takes the place of the one on screen, and this dialog goes with that.
      if (chooser.current) setReport(restored);
      else notify(restored);
    } catch (error) {
      setReport(`Nothing was restored from ${file.name}: ${messageOf(error)}.`);
    }
  }

  const backUp = (): void => download(`gemfall-backup-${new Date().toISOString().slice(0, 10)}.json`, makeBackup());
  return (
    <div className="backup">
      <Button icon="download" onClick={backUp}>
        Back up
      </Button>
      <Button icon="upload" onClick={() => chooser.current?.click()}>
        Restore
      </Button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = '';
          if (file) void restore(file);
        }}
      />
      <p className="muted" role="status" aria-label="Backup">
        {report}
      </p>
    </div>
  );
}
