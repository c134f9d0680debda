import type { Level } from '@gemfall/core';
import { type ReactNode, useState } from 'react';
import { notify } from '../app/notices.js';
import { navigate } from '../app/route.js';
import { Button } from '../controls/button.js';
import { type Draft, verdictOn } from './draft/draft.js';
import { DraftsDialog } from './files/drafts-dialog.js';
import { ExportDialog } from './files/export-dialog.js';
import { ImportDialog } from './files/import-dialog.js';
import { GenerateDialog } from './lab/generate-dialog.js';

/** What can be done with the draft as a whole, and the dialogs that do it. */
export function Actions({ draft }: { draft: Draft }): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = (): void => setDialog(null);

  function withLevel(action: (level: Level) => void): void {
    const { level, fault } = verdictOn(draft);
    if (level) action(level);
    else notify(`Fix the marked cells first: ${fault}.`);
  }

  return (
    <>
      <div className="editor-actions">
        <Button icon="folder" onClick={() => setDialog(<DraftsDialog onClose={close} />)}>
          Drafts
        </Button>
        <Button
          icon="sparkles"
          onClick={() => setDialog(<GenerateDialog level={verdictOn(draft).level} onClose={close} />)}
        >
          Generate
        </Button>
        <Button icon="upload" onClick={() => setDialog(<ImportDialog onClose={close} />)}>
          Import
        </Button>
        <Button
          icon="download"
          onClick={() => withLevel((level) => setDialog(<ExportDialog level={level} onClose={close} />))}
        >
          Export
        </Button>
        <Button icon="play" variant="primary" onClick={() => withLevel(() => navigate('#/editor/play'))}>
          Play
        </Button>
      </div>
      {dialog}
    </>
  );
}
