import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { messageOf } from '../../app/notices.js';
import { Button } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { useDesk } from '../draft/desk.js';
import type { Draft } from '../draft/draft.js';

const MAX_NAME_LENGTH = 40;

interface NewEntryProps<Kind extends string> {
  /** Such as "blocker". */
  readonly noun: string;
  readonly kinds: Readonly<Record<Kind, string>>;
  readonly add: (draft: Draft, name: string, kind: Kind) => Draft;
  readonly onAdded: (name: string) => void;
}

/** Adds a row to one of the level's tables, or says why it cannot. */
export function NewEntry<Kind extends string>({ noun, kinds, add, onAdded }: NewEntryProps<Kind>): ReactNode {
  const desk = useDesk();
  const [name, setName] = useState('');
  const [kind, setKind] = useState(Object.keys(kinds)[0] as Kind);
  const [fault, setFault] = useState('');
  const id = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    try {
      desk.edit((current) => add(current, name.trim(), kind), { showsRefusals: true });
      onAdded(name.trim());
      setName('');
    } catch (error) {
      setFault(messageOf(error));
    }
  }

  return (
    <form className="stack" aria-label={`Add a ${noun}`} onSubmit={submit} onChange={() => setFault('')}>
      <div className="pair">
        <div className="field">
          <label htmlFor={id}>New {noun}</label>
          <input
            id={id}
            value={name}
            placeholder="Its name"
            autoComplete="off"
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => setName(target.value)}
          />
        </div>
        <Select label="Kind" value={kind} options={kinds} onChange={setKind} />
      </div>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
      <Button type="submit" icon="plus" disabled={name.trim() === ''}>
        Add a {noun}
      </Button>
    </form>
  );
}
