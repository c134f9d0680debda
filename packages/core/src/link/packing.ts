// A zlib stream (RFC 1950) in base64url (RFC 4648): any compressor may have written it, so none is pinned.
import { Unzlib, zlibSync } from 'fflate/browser';

const CHECKSUM_BYTES = 4;
/** Deflate grows data about a thousandfold at most, so a slice this small cannot overshoot a limit by much. */
const SLICE_BYTES = 512;

export function packText(bytes: Uint8Array): string {
  const binary = Array.from(zlibSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function inflate(stream: Uint8Array, maxBytes: number): Uint8Array | undefined {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const inflater = new Unzlib((chunk) => {
    if (length + chunk.length <= maxBytes) bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < stream.length; start += SLICE_BYTES) {
    inflater.push(stream.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= stream.length);
    if (length > maxBytes) return undefined;
  }
  return bytes.subarray(0, length);
}

const checksumOf = (stream: Uint8Array): string => stream.subarray(-CHECKSUM_BYTES).join();

export function unpackText(packed: string, maxBytes: number): Uint8Array | 'damaged' | 'too-large' {
  try {
    const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const stream = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const bytes = inflate(stream, maxBytes);
    if (!bytes) return 'too-large';
    // fflate does not verify the checksum, and one changed character could otherwise open a different level.
    return checksumOf(zlibSync(bytes, { level: 0 })) === checksumOf(stream) ? bytes : 'damaged';
  } catch {
    return 'damaged';
  }
}
