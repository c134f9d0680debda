import type { ReactNode } from 'react';
import { navigate } from '../../app/route.js';
import { Button } from '../../controls/button.js';
import { Dialog } from '../../controls/dialog.js';
import { hashOf } from '../routes.js';
import { bandText } from './bands.js';
import { Standing } from './level-card.js';
import { copy, type Pack, remove } from './pack.js';

interface DetailsProps {
  readonly pack: Pack;
  readonly file: string;
  readonly onGenerate: () => void;
  readonly onClose: () => void;
}

export function DetailsDialog({ pack, file, onGenerate, onClose }: DetailsProps): ReactNode {
  const reading = pack.readings.get(file);
  const closing = (act: () => unknown) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={reading?.name || file} className="studio-dialog" onClose={onClose}>
      <p>
        <small className="muted">{file}</small>
        <Standing reading={reading} target={pack.targets[file]} />
        {reading?.figure && (
          <small className="muted">The true rate is probably {bandText(reading.figure.interval)}.</small>
        )}
      </p>
      {reading?.fault && <p className="remark error">{reading.fault}</p>}
      {reading?.remarks.map(({ severity, message }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two goals can draw the same remark
        <p key={index} className={`remark ${severity}`}>
          <strong>{severity === 'error' ? 'Error' : 'Warning'}:</strong> {message}
        </p>
      ))}
      {!reading?.fault && (
        <Button icon="edit" variant="primary" onClick={() => navigate(hashOf('edit', file))}>
          Edit
        </Button>
      )}
      {reading?.figure?.hasLoss && (
        <Button icon="play" onClick={() => navigate(hashOf('loss', file))}>
          Watch a typical loss
        </Button>
      )}
      <Button icon="sparkles" onClick={onGenerate}>
        Generate levels after this
      </Button>
      <Button icon="plus" onClick={closing(() => copy(file))}>
        Duplicate
      </Button>
      <Button icon="trash" onClick={closing(() => remove([file]))}>
        Delete
      </Button>
    </Dialog>
  );
}
