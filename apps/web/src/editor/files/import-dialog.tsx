import { GemfallError, type LevelWarning } from '@gemfall/core';
import { FILE_LIMITS, parseLegend, readGame } from '@gemfall/core/files';
import { type ReactNode, useId, useRef, useState } from 'react';
import { messageOf, notify } from '../../app/notices.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Toggle } from '../../controls/fields.js';
import { titleOf } from '../draft/draft.js';
import { storedDesk } from '../draft/stored-desk.js';
import { Findings } from '../lab/findings.js';

/** One byte past the limit is enough for the reader to refuse a huge file. */
const bytesOf = async (file: File): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, FILE_LIMITS.bytes + 1).arrayBuffer());

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [legend, setLegend] = useState('');
  const [refused, setRefused] = useState<File | null>(null);
  const [mask, setMask] = useState(false);
  const [fault, setFault] = useState('');
  const [doubts, setDoubts] = useState<readonly LevelWarning[]>([]);
  const id = useId();
  const legendField = useRef<HTMLInputElement>(null);

  async function open(source: File | string): Promise<void> {
    const fileName = typeof source === 'string' ? undefined : source.name;
    const heard: LevelWarning[] = [];
    try {
      const { level, moves } = readGame(typeof source === 'string' ? source : await bytesOf(source), {
        fileName,
        mask,
        legend: parseLegend(legend),
        onWarning: (warning) => heard.push(warning),
      });
      if (heard.length === 0) onClose();
      setDoubts(heard);
      const opened = `“${titleOf(level)}” as a new draft${moves.length > 0 ? ', without its moves' : ''}`;
      notify(
        storedDesk.add(level)
          ? `Opened ${opened}.`
          : `Storage is full or turned off: “${titleOf(level)}” is not saved.`,
      );
    } catch (error) {
      setFault(fileName ? `${fileName}: ${messageOf(error)}` : messageOf(error));
      setRefused(typeof source === 'string' ? null : source);
      if (error instanceof GemfallError && error.remedy === 'legend') legendField.current?.focus();
    }
  }

  if (doubts.length > 0)
    return (
      <Dialog key="doubts" title="Check the import" className="editor-dialog" onClose={onClose}>
        <Findings remarks={doubts.map((doubt) => ({ ...doubt, severity: 'warning' }))} />
        <Button variant="primary" data-autofocus onClick={onClose}>
          Go to the draft
        </Button>
      </Dialog>
    );
  return (
    <Dialog title="Import" className="editor-dialog" onClose={onClose}>
      <label className="file-drop">
        <strong>Choose or drop a file</strong>
        <span className="muted">JSON, YAML, CSV or a text grid</span>
        <input
          type="file"
          data-autofocus
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Emptied so that the same file, once mended, can be chosen again.
            target.value = '';
            if (file) void open(file);
          }}
        />
      </label>
      <div className="field">
        <label htmlFor={id}>Or paste a level or a link</label>
        <textarea
          id={id}
          value={pasted}
          rows={5}
          wrap="off"
          spellCheck={false}
          onChange={({ target }) => setPasted(target.value)}
        />
      </div>
      <div className="field">
        <label htmlFor={`${id}-legend`}>Legend, for another game’s symbols</label>
        <input
          id={`${id}-legend`}
          ref={legendField}
          value={legend}
          placeholder="apple=R, plum=P, #=S"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => setLegend(target.value)}
        />
      </div>
      <Toggle label="Read 0 and 1 as a mask of the board" checked={mask} onChange={setMask} />
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      {refused && <Button onClick={() => open(refused)}>Read that file again</Button>}
      <Button variant="primary" disabled={pasted.trim() === ''} onClick={() => open(pasted)}>
        Open pasted text
      </Button>
    </Dialog>
  );
}
