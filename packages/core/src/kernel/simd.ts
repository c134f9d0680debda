// Only `createKernel` and `openView` import this, so a page that just plays a game never loads the binary.
import type { Simd } from './machine.js';
import { simdMemory } from './scratch.js';
import { SIMD_BINARY } from './simd-binary.js';

function instantiate(): Simd | null {
  try {
    const bytes = Uint8Array.from(atob(SIMD_BINARY), (character) => character.charCodeAt(0));
    const env = { memory: simdMemory as WebAssembly.Memory };
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { env }).exports as unknown as Simd;
  } catch {
    // An old engine or a content security policy. The plain paths play the same game, more slowly.
    return null;
  }
}

export const simd: Simd | null = instantiate();
