// The page of `gemfall studio`. The command line's build takes it in.
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sharedWorkers } from './plugins/shared-workers.js';

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist-studio',
    reportCompressedSize: false,
    // It is served from the same machine.
    chunkSizeWarningLimit: 2000,
    // The preloader needs a document, which the worker lacks.
    modulePreload: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: { studio: 'studio.html', core: 'src/studio/core.ts', 'plugin-worker': 'src/studio/plugin-worker.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: '[name].js' },
    },
  },
  plugins: [react(), sharedWorkers()],
});
