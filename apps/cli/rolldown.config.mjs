// rolldown keeps top-level `const`, which lets V8 treat the kernel's scratch arrays as constants.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defineConfig } from 'rolldown';

const { version, optionalDependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
const piscinaFolder = dirname(createRequire(import.meta.url).resolve('piscina'));

/** Names this exact build, so that saved results and queue workers of any other are recognised. */
const describeBuild = {
  name: 'describe-build',
  generateBundle(_options, bundle) {
    const hash = createHash('sha256');
    for (const name of Object.keys(bundle).sort()) hash.update(bundle[name].code ?? '');
    const manifest = { type: 'commonjs', version: `${version}+${hash.digest('hex').slice(0, 8)}` };
    this.emitFile({ type: 'asset', fileName: 'package.json', source: `${JSON.stringify(manifest)}\n` });
  },
};

export default defineConfig({
  // piscina starts its threads from a worker.js beside its own code.
  input: { main: 'src/main.ts', thread: 'src/jobs/thread.ts', worker: join(piscinaFolder, 'worker.js') },
  platform: 'node',
  external: [...Object.keys(optionalDependencies), '@napi-rs/nice'],
  resolve: { mainFields: ['module', 'main'] },
  plugins: [describeBuild],
  // CommonJS spares the process, and each thread, the start-up of the ES module loader.
  output: { dir: 'dist', format: 'cjs', strict: true, cleanDir: true, chunkFileNames: '[name]-[hash].js' },
});
