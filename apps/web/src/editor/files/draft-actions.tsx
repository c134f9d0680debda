import { type ReactNode, useState } from 'react';
import { Button } from '../../controls/button.js';
import { storedDesk } from '../draft/stored-desk.js';
import { verdictOn, withLevel } from '../draft/verdict.js';
import { GenerateDialog } from '../lab/generate-dialog.js';
import { DraftsDialog } from './drafts-dialog.js';
import { ExportDialog } from './export-dialog.js';
import { ImportDialog } from './import-dialog.js';

/** What can be done with a browser draft as a whole, and the dialogs that do it. */
export function DraftActions(): ReactNode {
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = (): void => setDialog(null);
  const generate = (): void =>
    setDialog(
      <GenerateDialog
        level={verdictOn(storedDesk.draft).level}
        onKeep={(made) => storedDesk.add(made)}
        onClose={close}
      />,
    );
  return (
    <>
      <Button icon="folder" onClick={() => setDialog(<DraftsDialog onClose={close} />)}>
        Drafts
      </Button>
      <Button icon="sparkles" onClick={generate}>
        Generate
      </Button>
      <Button icon="upload" onClick={() => setDialog(<ImportDialog onClose={close} />)}>
        Import
      </Button>
      <Button
        icon="download"
        onClick={() =>
          withLevel(storedDesk.draft, (level) => setDialog(<ExportDialog level={level} onClose={close} />))
        }
      >
        Export
      </Button>
      {dialog}
    </>
  );
}
