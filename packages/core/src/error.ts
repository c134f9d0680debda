export type ErrorCode =
  | 'invalid-level'
  | 'invalid-move'
  | 'illegal-move'
  | 'invalid-save'
  | 'invalid-log'
  | 'invalid-option'
  | 'invalid-plugin';

/** Where in a level or its file a fault lies. Each part is there only if it is known. */
export interface FaultPlace {
  /** A path such as `board` or `goals[2].count`, with entries counted from 1. */
  readonly key?: string;
  /** Within a board or layer, counted from 0 as a `Position` is. */
  readonly row?: number;
  readonly column?: number;
  /** Within a file, counted from 1. */
  readonly line?: number;
  readonly character?: number;
}

/** The reading option that may mend a fault. A front end can point to its own control for it. */
export type Remedy = 'legend' | 'mask';

/** A fault in what the caller supplied. Its message names the place and the cause, and is fit to show to a user. */
export class GemfallError extends Error {
  override readonly name = 'GemfallError';
  readonly code: ErrorCode;
  declare readonly place?: FaultPlace;
  declare readonly remedy?: Remedy;

  constructor(code: ErrorCode, message: string, details: { place?: FaultPlace; remedy?: Remedy } = {}) {
    super(message);
    this.code = code;
    // Not enumerable, so that errors with the same code and message stay equal.
    Object.defineProperties(this, { place: { value: details.place }, remedy: { value: details.remedy } });
  }
}

const MAX_QUOTED_LENGTH = 40;
const MAX_PRINTED_LENGTH = 300;

/** Shows a user's value inside a message: shortened, with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string') return String(value);
  return printable(JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value));
}

/** Escapes the characters that a terminal would obey or hide, and cuts a text that would flood it. */
export function printable(text: string): string {
  const escaped = (mark: string): string => `\\u${mark.codePointAt(0)?.toString(16).padStart(4, '0')}`;
  return text.slice(0, MAX_PRINTED_LENGTH).replace(/[\p{Cc}\p{Cf}]/gu, escaped);
}
