import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { messageOf } from '../../app/notices.js';
import { IconButton } from '../../controls/button.js';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Called on every keystroke. What it throws is shown under the field. `gesture` names this field, for undo. */
  readonly onChange: (text: string, gesture: string) => void;
}

/** Keeps what was typed, unlike `value`, while the field has the focus or is refused. */
export function TextField({ label, value, onChange, ...rest }: TextFieldProps): ReactNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; fault?: string; over: string } | null>(null);
  // A refusal goes once the value changes by other means, such as undo.
  const shown = typed?.fault && typed.over !== value ? null : typed;

  function type(text: string): void {
    try {
      onChange(text, id);
      setTyped({ text, over: value });
    } catch (error) {
      setTyped({ text, over: value, fault: messageOf(error) });
    }
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={shown?.text ?? value}
        autoComplete="off"
        aria-invalid={Boolean(shown?.fault)}
        aria-describedby={shown?.fault && `${id}-fault`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(shown?.fault ? shown : null)}
        {...rest}
      />
      {shown?.fault && (
        <p id={`${id}-fault`} className="fault" role="alert">
          {shown.fault}
        </p>
      )}
    </div>
  );
}

interface Range {
  readonly min?: number;
  readonly max?: number;
}

export function parseWhole(text: string, { min = 0, max = Number.MAX_SAFE_INTEGER }: Range = {}): number {
  const value = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  if (Number.isNaN(value)) throw new RangeError('Enter a whole number.');
  throw new RangeError(value < min ? `The least is ${min}.` : `The most is ${max}.`);
}

interface NumberFieldProps extends Range {
  readonly label: string;
  readonly value: number | null;
  readonly onChange: (value: number, gesture: string) => void;
  /** Lets the field be left empty, and says what that means. */
  readonly blank?: { readonly text: string; readonly onChange: (gesture: string) => void };
}

export function NumberField({ label, value, onChange, blank, ...range }: NumberFieldProps): ReactNode {
  return (
    <TextField
      label={label}
      value={String(value ?? '')}
      inputMode="numeric"
      placeholder={blank?.text}
      onChange={(text, gesture) =>
        blank && text.trim() === '' ? blank.onChange(gesture) : onChange(parseWhole(text, range), gesture)
      }
    />
  );
}

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** Counts from 1. Its buttons stay focusable at the ends, so a keyboard user is not thrown out of it. */
export function Stepper({ label, value, max, onChange }: StepperProps): ReactNode {
  const button = (icon: 'minus' | 'plus', word: string, next: number): ReactNode => {
    const isOutside = next < 1 || next > max;
    return (
      <IconButton
        icon={icon}
        label={`${word} ${label.toLowerCase()}`}
        variant="quiet"
        aria-disabled={isOutside}
        onClick={() => isOutside || onChange(next)}
      />
    );
  };
  return (
    <fieldset className="field stepper">
      <legend>{label}</legend>
      <div>
        {button('minus', 'Fewer', value - 1)}
        <output>{value}</output>
        {button('plus', 'More', value + 1)}
      </div>
    </fieldset>
  );
}
