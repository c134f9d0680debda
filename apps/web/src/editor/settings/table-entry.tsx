import { type ReactNode, useState } from 'react';
import { useSubject } from '../../app/use-subject.js';
import { IconButton } from '../../controls/button.js';
import { Select } from '../../controls/fields.js';
import { toolChoice$ } from '../canvas/tools.js';

/** The row of a table that is on show: the one that was chosen last, here or as a brush. */
export function useChosenRow(kind: 'blocker' | 'special', names: readonly string[]): [string, (name: string) => void] {
  const { tool } = useSubject(toolChoice$);
  const [chosen, setChosen] = useState({ name: names[0], tool: '' });
  if (chosen.tool !== tool) setChosen({ name: names.find((name) => tool === `${kind} ${name}`) ?? chosen.name, tool });
  return [names.includes(chosen.name) ? chosen.name : names[0], (name) => setChosen({ name, tool })];
}

interface EntryProps {
  readonly title: string;
  readonly label: string;
  readonly value: string;
  readonly options: Readonly<Record<string, string>>;
  /** Whether the preset has it, and whether it is still as the preset has it. */
  readonly isStandard: boolean;
  readonly isUnchanged: boolean;
  readonly onChoose: (value: string) => void;
  /** Puts the preset's row back, or removes one of the level's own. */
  readonly onClear: () => void;
  readonly children: ReactNode;
}

/** One row of a table, under a menu of them all. */
export function TableEntry({
  title,
  label,
  value,
  options,
  isStandard,
  isUnchanged,
  onChoose,
  onClear,
  children,
}: EntryProps): ReactNode {
  return (
    <fieldset className="entry" aria-label={title}>
      <Select label={label} value={value} options={options} onChange={onChoose} />
      <IconButton
        icon={isStandard ? 'restart' : 'trash'}
        label={`${isStandard ? 'Reset' : 'Remove'} ${value}`}
        variant="quiet"
        disabled={isUnchanged}
        onClick={onClear}
      />
      {children}
    </fieldset>
  );
}

export const isSameRow = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
