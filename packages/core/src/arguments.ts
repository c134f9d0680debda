// Untyped callers can pass anything. These checks stand at the public entry points, so that a fault names its cause.
import { type ErrorCode, GemfallError, quote } from './error.js';

/** A `typeof` name, a test, a list of one shape, or an object with at least these fields. */
export type Shape = string | ((value: unknown) => boolean) | readonly [Shape] | { readonly [field: string]: Shape };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function hasShape(value: unknown, shape: Shape): boolean {
  if (typeof shape === 'string') return typeof value === shape;
  if (typeof shape === 'function') return shape(value);
  if (Array.isArray(shape)) return Array.isArray(value) && [...value].every((item) => hasShape(item, shape[0]));
  if (!isRecord(value)) return false;
  const fields = shape as Record<string, Shape>;
  for (const field in fields) if (!hasShape(value[field], fields[field])) return false;
  return true;
}

export const anyOf =
  (...shapes: Shape[]): Shape =>
  (value) =>
    shapes.some((shape) => hasShape(value, shape));

/** The shape, or null or undefined. */
export const maybe = (shape: Shape): Shape => anyOf((value) => value === undefined || value === null, shape);

/** An object whose every value has the shape. */
export const tableOf =
  (shape: Shape): Shape =>
  (value) =>
    isRecord(value) && hasShape(Object.values(value), [shape]);

export function requireShape(value: unknown, shape: Shape, expected: string, code: ErrorCode = 'invalid-option'): void {
  if (!hasShape(value, shape)) throw new GemfallError(code, `expected ${expected}, not ${quote(value)}`);
}

/** If the option is given, it must have its shape. */
export function requireOption(options: unknown, name: string, shape: Shape, expected: string): void {
  requireShape(options, {}, 'an object of options');
  const value = (options as Record<string, unknown>)[name];
  if (value !== undefined) requireShape(value, shape, `${name} to be ${expected}`);
}

export function requireOptions(options: unknown, shapes: Record<string, readonly [Shape, expected: string]>): void {
  requireShape(options, {}, 'an object of options');
  for (const [name, [shape, expected]] of Object.entries(shapes)) requireOption(options, name, shape, expected);
}

export const CALLBACK: readonly [Shape, string] = [maybe('function'), 'a function'];
export const SIGNAL: readonly [Shape, string] = [maybe({ aborted: 'boolean' }), 'an AbortSignal'];
