import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

const DOWNLOADER = fileURLToPath(new URL('../src/solver/download-binary.ts', import.meta.url));

/**
 * Makes each of core's WebAssembly binaries a file, which a worker downloads when a board first needs it.
 * Core carries them all as base64, so that it works with no set-up; that is more than four times the download.
 */
export function separateBinaries(): Plugin {
  return {
    name: 'separate-binaries',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\/core\/dist\/kernel\/binaries\.js$/ },
      async handler(id) {
        const { BINARIES } = await import(pathToFileURL(id).href);
        const entries = BINARIES.map(({ read, ...size }: { read: () => Uint8Array }) => {
          const file = this.emitFile({ type: 'asset', name: 'engine.wasm', source: read() });
          return `{ ...${JSON.stringify(size)}, read: () => downloadBinary(import.meta.ROLLUP_FILE_URL_${file}) }`;
        });
        return `import { downloadBinary } from ${JSON.stringify(DOWNLOADER)};\nexport const BINARIES = [${entries}];`;
      },
    },
    generateBundle(_, files) {
      if (!Object.keys(files).some((name) => name.endsWith('.wasm'))) this.error("core's binaries.js was not found");
    },
  };
}
