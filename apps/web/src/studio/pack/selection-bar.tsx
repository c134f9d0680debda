import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../controls/button.js';
import { MoveDialog } from './move-dialog.js';
import { type Pack, remove } from './pack.js';
import { TargetDialog } from './target-dialog.js';
import { TuneDialog } from './tune-dialog.js';

interface SelectionProps {
  readonly pack: Pack;
  readonly files: readonly string[];
  readonly onSelectAll: () => void;
  readonly onClear: () => void;
}

const DIALOGS = { Tune: TuneDialog, Target: TargetDialog, Move: MoveDialog };

/** What can be done with the selected levels. */
export function SelectionBar({ pack, files, onSelectAll, onClear }: SelectionProps): ReactNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  if (files.length === 0)
    return (
      <Button className="select-all" variant="quiet" onClick={onSelectAll}>
        Select all
      </Button>
    );
  const Opened = open && DIALOGS[open];
  return (
    <div className="row selection">
      <IconButton icon="close" variant="quiet" label="Clear the selection" onClick={onClear} />
      <strong title="Selected levels">{files.length}</strong>
      {(['Tune', 'Target', 'Move'] as const).map((name) => (
        <Button key={name} variant={name === 'Tune' ? 'primary' : 'plain'} onClick={() => setOpen(name)}>
          {name}
        </Button>
      ))}
      <IconButton icon="trash" label="Delete" onClick={() => remove(files)} />
      {Opened && <Opened pack={pack} files={files} onClose={() => setOpen(null)} />}
    </div>
  );
}
