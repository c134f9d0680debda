import type { ReactNode } from 'react';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { Form, type SelectionDialogProps, WholeField } from './form-parts.js';
import { change, namesOf } from './pack.js';

export function MoveDialog({ pack, files, onClose }: SelectionDialogProps): ReactNode {
  const moving = new Set(files);
  const others = pack.files.filter((file) => !moving.has(file));
  const move = (place: number): Promise<void> =>
    change('move', { files, before: others[place - 1] ?? null }).then(onClose);
  return (
    <Dialog title={`Move ${namesOf(files)}`} className="studio-dialog" onClose={onClose}>
      <Form onSubmit={(values) => move(Number(values.get('place')))}>
        <WholeField
          label={`To place, from 1 to ${others.length + 1}`}
          name="place"
          {...{ min: 1, max: others.length + 1, defaultValue: pack.files.indexOf(files[0]) + 1 }}
          data-autofocus
        />
        <Button type="submit" variant="primary">
          Move
        </Button>
      </Form>
    </Dialog>
  );
}
