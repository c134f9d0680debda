import { GemfallError } from '@gemfall/core';

export function optionFault(message: string): GemfallError {
  return new GemfallError('invalid-option', message);
}

/** Any value in a message, even one that cannot be made into text. */
export function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** Refuses an amount that is not a number from `least` up; one left out passes. */
export function checkAmount(name: string, value: number | undefined, least: number): void {
  if (value !== undefined && !(typeof value === 'number' && value >= least))
    throw optionFault(`${name} must be at least ${least}, not ${shown(value)}`);
}

export function checkChoice(name: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw optionFault(`${name} must be one of ${choices.join(', ')}, not ${shown(value)}`);
}
