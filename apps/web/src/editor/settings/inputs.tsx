import { type ComponentProps, type ReactNode, useId, useRef, useState } from 'react';
import { IconButton } from '../../controls/button.js';
import { useDesk } from '../draft/desk.js';
import type { Gesture } from '../draft/history.js';
import { explainRefusal } from '../draft/refusals.js';
import { parseWhole, type Range } from './typed-values.js';

/** The most that a goal or a spawner counts. */
export const MAX_COUNT = 1_000_000_000;

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Called on every keystroke. What it throws is shown under the field. Pass `gesture` on to the desk. */
  readonly onChange: (text: string, gesture: Gesture) => void;
  /** For a value that the desk does not hold: puts back what the field showed before the refused typing. */
  readonly onTakeBack?: (value: string) => void;
}

interface Typed {
  readonly text: string;
  readonly fault?: string;
  /** The value that this text left the field with. */
  readonly over?: string;
}

const newSpell = (): Gesture => ({ showsRefusals: true });

/**
 * Keeps what was typed, unlike `value`, while the field has the focus or is refused. A refusal also takes back the
 * keystrokes that led up to it, or else typing 1,000 would leave a 1.
 */
export function TextField({ label, value, onChange, onTakeBack, ...rest }: TextFieldProps): ReactNode {
  const desk = useDesk();
  const id = useId();
  const spell = useRef(newSpell());
  const before = useRef<string | null>(null);
  const [typed, setTyped] = useState<Typed | null>(null);
  if (typed && typed.over === undefined) setTyped({ ...typed, over: value });
  // What was typed goes once the value changes by other means, such as undo or another tab.
  else if (typed && typed.over !== value) setTyped(null);

  function type(text: string): void {
    before.current ??= value;
    try {
      onChange(text, spell.current);
      setTyped({ text });
    } catch (error) {
      desk.takeBack(spell.current);
      onTakeBack?.(before.current);
      setTyped({ text, fault: explainRefusal(error, desk.draft) });
    }
  }

  function leave(): void {
    spell.current = newSpell();
    before.current = null;
    setTyped(typed?.fault ? typed : null);
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        value={typed?.text ?? value}
        autoComplete="off"
        aria-invalid={Boolean(typed?.fault)}
        aria-describedby={typed?.fault && `${id}-fault`}
        onChange={(event) => type(event.target.value)}
        onBlur={leave}
        {...rest}
      />
      {typed?.fault && (
        <p id={`${id}-fault`} className="fault" role="alert">
          {typed.fault}
        </p>
      )}
    </div>
  );
}

interface NumberFieldProps extends Range, Pick<TextFieldProps, 'onTakeBack'> {
  readonly label: string;
  readonly value: number | null;
  readonly onChange: (value: number, gesture: Gesture) => void;
  /** Lets the field be left empty, and says what that means. */
  readonly blank?: { readonly text: string; readonly onChange: (gesture: Gesture) => void };
}

export function NumberField({ label, value, onChange, onTakeBack, blank, ...range }: NumberFieldProps): ReactNode {
  return (
    <TextField
      label={label}
      value={String(value ?? '')}
      inputMode="numeric"
      onTakeBack={onTakeBack}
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
