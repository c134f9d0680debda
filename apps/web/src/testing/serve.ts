import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** Serves the built app on a free loopback port, under a path that the build knows nothing about. */
export async function serveBuild(outDir = 'dist'): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('../..', import.meta.url)),
    base: '/some/sub-path/',
    build: { outDir },
    appType: 'mpa',
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}
