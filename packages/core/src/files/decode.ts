import type { FaultPlace } from '../error.js';
import { levelFault } from '../level/fault.js';
import { FILE_LIMITS } from './limits.js';

const SAVE_ADVICE = 'save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8")';

export function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, UTF-16 still gives itself away by the zero half of its first character.
  if (first > 0 && second === 0) return 'utf-16le';
  return first === 0 && second > 0 ? 'utf-16be' : 'utf-8';
}

const lineAt = (text: string, index: number): FaultPlace => ({ line: text.slice(0, index).split(/\r\n?|\n/).length });

function refuseBinary(text: string): void {
  if (text.includes('\0')) throw levelFault('', `this is not a text file; ${SAVE_ADVICE}`);
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    refuseBinary(text);
    throw levelFault(lineAt(text, text.indexOf('\uFFFD')), `not valid ${encoding.toUpperCase()}; ${SAVE_ADVICE}`);
  }
}

/** A file's text with no byte-order mark, no DOS end mark, and `\n` for every line end. */
export function decodeFile(input: string | Uint8Array): string {
  if (input.length > FILE_LIMITS.bytes) {
    throw levelFault('', `the file is too large; the limit is ${FILE_LIMITS.bytes} bytes`);
  }
  const decoded = typeof input === 'string' ? input : decodeBytes(input);
  refuseBinary(decoded);
  const text = decoded.replace(/^\uFEFF+/, '').replace(/\r\r\n|\r\n?/g, '\n');
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
