export type ErrorCode =
  'invalid-level' | 'invalid-move' | 'illegal-move' | 'invalid-save' | 'invalid-option' | 'invalid-plugin';

/** A fault in what the caller supplied. Its message names the place and the cause, and is fit to show to a user. */
export class GemfallError extends Error {
  override readonly name = 'GemfallError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const MAX_QUOTED_LENGTH = 40;
const MAX_PRINTED_LENGTH = 300;

/** Shows a user's value inside a message: shortened, with control characters escaped. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  if (typeof value !== 'string') return String(value);
  return printable(JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value));
}

/** Escapes the characters that a terminal would obey or hide, and cuts a text that would flood it. */
export function printable(text: string): string {
  const escaped = (mark: string): string => `\\u${mark.codePointAt(0)?.toString(16).padStart(4, '0')}`;
  return text.slice(0, MAX_PRINTED_LENGTH).replace(/[\p{Cc}\p{Cf}]/gu, escaped);
}
