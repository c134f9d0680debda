import { quote } from '@gemfall/core/internal';
import { optionFault } from '../work/options.js';

// Each check passes an option that was left out.

export function checkWhole(name: string, value: number | undefined, min?: number, max?: number): void {
  if (value === undefined || (Number.isSafeInteger(value) && value >= (min ?? value) && value <= (max ?? value)))
    return;
  const range = min === undefined ? '' : max === undefined ? ` of ${min} or more` : ` from ${min} to ${max}`;
  throw optionFault(`${name} must be a whole number${range}, not ${quote(value)}`);
}

export function checkFraction(name: string, value: number | undefined): void {
  if (value === undefined || (typeof value === 'number' && value >= 0 && value <= 1)) return;
  throw optionFault(`${name} must be a fraction from 0 to 1, not ${quote(value)}`);
}
