import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { separateBinaries } from './plugins/separate-binaries.js';
import { sharedWorkers } from './plugins/shared-workers.js';

export default defineConfig({
  // Relative addresses and hash routes let the same files work under any path.
  base: './',
  // The command line's links point here.
  preview: { port: 5173 },
  build: {
    reportCompressedSize: false,
    rolldownOptions: {
      // A chunk that several scripts share would be named after any one of its modules.
      output: { chunkFileNames: ({ facadeModuleId }) => `assets/${facadeModuleId ? '[name]' : 'shared'}-[hash].js` },
    },
  },
  plugins: [
    react(),
    sharedWorkers(),
    separateBinaries(),
    VitePWA({
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{js,wasm,css,html,svg,woff2}'], clientsClaim: true, inlineWorkboxRuntime: true },
      manifest: {
        name: 'Gemfall',
        short_name: 'Gemfall',
        description: 'A match-3 game with fair hints, a solver and a level editor',
        display: 'standalone',
        theme_color: '#1b1442',
        background_color: '#1b1442',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
