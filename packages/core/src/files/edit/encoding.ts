import { decodeFile, encodingOf } from '../decode.js';

const FENCED = /^(\s{0,99}```\w*\n)(.*\n)(```\s*)$/s;
const LINE_END = /\r\r\n|\r\n?|\n/g;

function utf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

/** Changes a file's text, and gives the result the code fence, byte-order mark, line ends and encoding that the file had. */
export function changeText<File extends string | Uint8Array>(file: File, change: (text: string) => string): File {
  const whole = decodeFile(file);
  const [, head = '', body = whole, tail = ''] = FENCED.exec(whole) ?? [];
  const lines = (head + change(body) + tail).split('\n');
  const encoding = typeof file === 'string' ? undefined : encodingOf(file);
  const original = typeof file === 'string' ? file : new TextDecoder(encoding, { ignoreBOM: true }).decode(file);
  const ends = original.match(LINE_END) ?? [];
  const endOf = (at: number): string => (ends.length === lines.length - 1 ? ends[at] : ends[0]) ?? '\n';
  const text = /^\uFEFF*/.exec(original)?.[0] + lines.reduce((done, line, at) => done + endOf(at - 1) + line);
  if (encoding === undefined) return text as File;
  return (encoding === 'utf-8' ? new TextEncoder().encode(text) : utf16(text, encoding === 'utf-16le')) as File;
}
