import { GemfallError } from '@gemfall/core';
import { quote } from '@gemfall/core/internal';

export function optionFault(message: string): GemfallError {
  return new GemfallError('invalid-option', message);
}

/** Refuses an amount that is not a number from `least` up; one left out passes. */
export function checkAmount(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(typeof value === 'number' && value >= least))
    throw optionFault(`${name} must be at least ${least}, not ${quote(value)}`);
}

export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw optionFault(`${name} must be one of ${choices.join(', ')}, not ${quote(value)}`);
}
