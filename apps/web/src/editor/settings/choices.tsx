import { COLORS, type Color } from '@gemfall/core';
import type { ReactNode } from 'react';
import { Select } from '../../controls/fields.js';
import { optionsOf } from '../canvas/names.js';

interface ColorSelectProps {
  readonly label: string;
  readonly value: Color | null;
  /** Lets no colour be chosen, and says what that means. */
  readonly blank?: string;
  readonly onChange: (color: Color | null) => void;
}

export function ColorSelect({ label, value, blank, onChange }: ColorSelectProps): ReactNode {
  return (
    <Select<string>
      label={label}
      value={value ?? ''}
      options={{ ...(blank && { '': blank }), ...optionsOf(COLORS, String) }}
      onChange={(color) => onChange((color as Color) || null)}
    />
  );
}

interface ChipsProps<Value extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Value, string>>;
  readonly values: readonly Value[];
  readonly onChange: (values: Value[]) => void;
}

/** Any number of a few short options. */
export function Chips<Value extends string>({ label, options, values, onChange }: ChipsProps<Value>): ReactNode {
  const all = Object.keys(options) as Value[];
  const toggle = (option: Value): void => onChange(all.filter((each) => values.includes(each) !== (each === option)));
  return (
    <fieldset className="field chips">
      <legend>{label}</legend>
      <div>
        {all.map((option) => (
          <label key={option}>
            <input type="checkbox" checked={values.includes(option)} onChange={() => toggle(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
