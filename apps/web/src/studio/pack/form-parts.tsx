import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from 'react';
import type { Band } from '../protocol.js';
import { MIN_WIDTH } from './bands.js';
import type { Pack } from './pack.js';

/** A dialog about the selected levels. */
export interface SelectionDialogProps {
  readonly pack: Pack;
  readonly files: readonly string[];
  readonly onClose: () => void;
}

interface FormProps {
  readonly onSubmit: (values: FormData) => unknown;
  readonly children: ReactNode;
}

/** The browser checks the fields. A second press waits for the first to end. */
export function Form({ onSubmit, children }: FormProps): ReactNode {
  const [isBusy, setBusy] = useState(false);
  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await onSubmit(new FormData(event.currentTarget));
    setBusy(false);
  }
  return (
    <form className="stack" aria-busy={isBusy} onSubmit={submit}>
      {children}
    </form>
  );
}

export function WholeField({ label, ...rest }: { label: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="field">
      {label}
      <input type="number" required step={1} {...rest} />
    </label>
  );
}

export function BandFields({ band }: { band: Band }): ReactNode {
  const [low, setLow] = useState(Math.round(band[0] * 100));
  const gap = MIN_WIDTH * 100;
  return (
    <div className="pair">
      <WholeField
        label="Lowest win rate, %"
        name="low"
        {...{ min: 0, max: 100 - gap, defaultValue: low }}
        onChange={({ target }) => setLow(target.valueAsNumber || 0)}
      />
      <WholeField label="Highest, %" name="high" min={low + gap} max={100} defaultValue={Math.round(band[1] * 100)} />
    </div>
  );
}

export const bandIn = (values: FormData): Band => [Number(values.get('low')) / 100, Number(values.get('high')) / 100];
