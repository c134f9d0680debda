import { type Level, makeSavedGame } from '@gemfall/core';
import { type FileFormat, writeLevel } from '@gemfall/core/files';
import { type ReactNode, useId, useState } from 'react';
import { download } from '../../app/download.js';
import { shareGame } from '../../app/share.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Segmented } from '../../controls/fields.js';

const FORMAT_NAMES: Record<FileFormat, string> = { json: 'JSON', yaml: 'YAML', grid: 'Text' };
const EXTENSIONS: Record<FileFormat, string> = { json: 'json', yaml: 'yaml', grid: 'txt' };
const MAX_STEM_LENGTH = 60;

function fileNameOf({ name }: Level, format: FileFormat): string {
  const words = name
    .slice(0, MAX_STEM_LENGTH)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return `${words?.join('-') ?? 'level'}.${EXTENSIONS[format]}`;
}

export function ExportDialog({ level, onClose }: { level: Level; onClose: () => void }): ReactNode {
  const [format, setFormat] = useState<FileFormat>('json');
  const id = useId();
  const text = writeLevel(level, format);
  const fileName = fileNameOf(level, format);
  function share(): void {
    onClose();
    void shareGame(() => makeSavedGame(level, []));
  }
  return (
    <Dialog title="Export" className="editor-dialog" onClose={onClose}>
      <Segmented label="Format" value={format} options={FORMAT_NAMES} onChange={setFormat} />
      <div className="field">
        <label htmlFor={id}>{fileName}</label>
        <textarea id={id} value={text} rows={10} wrap="off" readOnly />
      </div>
      <div className="pair">
        <Button variant="primary" icon="download" data-autofocus onClick={() => download(fileName, text)}>
          Download
        </Button>
        <Button icon="link" onClick={share}>
          Copy link
        </Button>
      </div>
    </Dialog>
  );
}
