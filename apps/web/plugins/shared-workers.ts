import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_ADDRESS = /new URL\('(\.\/[\w-]+\.js)', import\.meta\.url\)/g;

/**
 * Builds the solver's workers together with the page, so that they share core's chunks.
 * Vite alone bundles each worker apart, with a copy of everything that it imports.
 */
export function sharedWorkers(): Plugin {
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /\/worker\/dist\/create-worker\.js$/ },
      handler(source, id) {
        const code = source.replace(WORKER_ADDRESS, (_, script: string) => {
          const chunk = this.emitFile({ type: 'chunk', id: join(dirname(id), script), preserveSignature: false });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
        return { code, map: null };
      },
    },
  };
}
