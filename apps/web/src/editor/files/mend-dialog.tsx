import { type ReactNode, useId, useState } from 'react';
import { messageOf } from '../../app/notices.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { parseDraft } from '../draft/draft.js';
import type { DamagedDraft } from '../draft/shelf.js';
import { storedDesk } from '../draft/stored-desk.js';

/** Shows a draft that cannot be opened as text, to be corrected by hand. */
export function MendDialog({ damaged, onClose }: { damaged: DamagedDraft; onClose: () => void }): ReactNode {
  const [text, setText] = useState(damaged.text);
  const [fault, setFault] = useState(damaged.fault);
  const id = useId();

  function mend(): void {
    try {
      const data = JSON.parse(text);
      // A record that was cut short is shown whole, with the level under `data`.
      storedDesk.mend(damaged.id, parseDraft(data?.data ?? data));
      onClose();
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return (
    <Dialog title="Mend a draft" className="editor-dialog" onClose={onClose}>
      <p className="fault" role="alert">
        {fault}
      </p>
      <div className="field">
        <label htmlFor={id}>The draft, as a level file</label>
        <textarea
          id={id}
          value={text}
          rows={14}
          spellCheck={false}
          data-autofocus
          onChange={({ target }) => setText(target.value)}
        />
      </div>
      <Button variant="primary" onClick={mend}>
        Open mended draft
      </Button>
    </Dialog>
  );
}
