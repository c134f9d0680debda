import type { ReactNode } from 'react';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import type { Band } from '../protocol.js';
import { bandAround, widthOf } from './bands.js';
import { BandFields, bandIn, Form, type SelectionDialogProps } from './form-parts.js';
import { change, namesOf } from './pack.js';

export function TargetDialog({ pack, files, onClose }: SelectionDialogProps): ReactNode {
  const aim = (band: Band): Promise<void> => change('aim', { files, band }).then(onClose);
  return (
    <Dialog title={`Target of ${namesOf(files)}`} className="studio-dialog" onClose={onClose}>
      <Form onSubmit={(values) => aim(bandIn(values))}>
        <BandFields band={pack.targets[files[0]] ?? bandAround(0.5, widthOf())} />
        <Button type="submit" variant="primary">
          Set the target
        </Button>
      </Form>
    </Dialog>
  );
}
