// The web game's build puts a module of its own in place of this one, to download only the binary that it needs.
import { BINARIES as EMBEDDED } from './binaries.generated.js';

export interface Binary {
  readonly laneBits: number;
  readonly vectors: number;
  readonly read: () => BufferSource;
}

function decode(base64: string): BufferSource {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Smallest first. */
export const BINARIES: readonly Binary[] = EMBEDDED.map(({ base64, ...size }) => ({
  ...size,
  read: () => decode(base64),
}));
